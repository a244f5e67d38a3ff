import { messageOf, ShadewrightError } from '../board/errors.js';

export const EXIT = { done: 0, negative: 1, badInput: 2, outOfBudget: 3 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** The process exits with the highest status that was raised. */
export function raiseStatus(status: ExitStatus): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/**
 * Prints a line and waits until it has left the process. So a slow reader holds the work back, and
 * Ctrl-C loses nothing. Leave SIGINT without a handler: one could not run during a long search.
 */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => {
    // After a failed write, the stream's error handler ends the process.
    process.stdout.write(`${text}\n`, (error) => error || resolve());
  });
}

/** Text from a file, made unable to break a line or steer the terminal. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

export function warn(text: string): void {
  process.stderr.write(`shadewright: warning: ${oneLine(text)}\n`);
}

export function statusOf(error: unknown): ExitStatus {
  const spent = error instanceof ShadewrightError && error.code === 'out-of-budget';
  return spent ? EXIT.outOfBudget : EXIT.badInput;
}

/** Reports an error in one line and raises the exit status. */
export function fail(error: unknown, status = statusOf(error)): void {
  process.stderr.write(`shadewright: ${oneLine(messageOf(error))}\n`);
  raiseStatus(status);
}

/** Stops quietly when the reader has gone, as `head` does, and with a message on a full disk. */
export function watchOutput(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') fail(`cannot write the output: ${error.message}`);
    process.exit();
  });
  // With nowhere left to send warnings, the results are still worth printing.
  process.stderr.on('error', () => undefined);
}
