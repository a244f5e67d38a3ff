import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { getSystemErrorMap } from 'node:util';
import { messageOf, ShadewrightError } from '../board/errors.js';

export const EXIT = { done: 0, negative: 1, badInput: 2, outOfBudget: 3 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** What could steer a terminal or reorder a line. Tabs and line ends are layout, and pass. */
const STEERING = /(?!\t|\r?\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

const raised = new Set<ExitStatus>();

/** The process exits with the highest status that was raised. */
export function raiseStatus(status: ExitStatus): void {
  if (!raised.has(status)) process.exitCode = Math.max(...raised.add(status));
}

export function wasRaised(status: ExitStatus): boolean {
  return raised.has(status);
}

/** Spelt as in JSON, so that a JSON reader gets the very same text back. */
function escaped(text: string): string {
  return text.replace(STEERING, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/**
 * Prints a line and waits until it has left the process. So a slow reader holds the work back, and
 * Ctrl-C loses nothing. Leave SIGINT without a handler: one could not run during a long search.
 */
export function print(text: string): Promise<void> {
  const line = `${escaped(text)}\n`;
  return new Promise((resolve) => {
    if (process.stdout instanceof Socket) {
      process.stdout.write(line, (error) => (error ? stopWriting(error) : resolve()));
      return;
    }
    // On a file, Node's stream takes a short write for a whole one.
    try {
      resolve(writeFileSync(1, line));
    } catch (error) {
      stopWriting(error);
    }
  });
}

/** Stops quietly when the reader has gone, as `head` does, and otherwise with an error. */
function stopWriting(error: unknown): never {
  if ((error as NodeJS.ErrnoException).code !== 'EPIPE')
    fail(`cannot write the output: ${causeOf(error)}`);
  process.exit();
}

/** A system error without its code, such as "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

/** Text from a file, made unable to break a line. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

/** A line for standard error. */
export function remark(text: string): string {
  return `shadewright: ${escaped(oneLine(text))}\n`;
}

export function warn(text: string): void {
  process.stderr.write(remark(`warning: ${text}`));
}

export function statusOf(error: unknown): ExitStatus {
  const spent = error instanceof ShadewrightError && error.code === 'out-of-budget';
  return spent ? EXIT.outOfBudget : EXIT.badInput;
}

/** Reports an error in one line and raises the exit status. */
export function fail(error: unknown, status = statusOf(error)): void {
  process.stderr.write(remark(messageOf(error)));
  raiseStatus(status);
}

export function watchOutput(): void {
  process.stdout.on('error', stopWriting);
  // With nowhere left to send warnings, the results are still worth printing.
  process.stderr.on('error', () => undefined);
}
