import { writeSync } from 'node:fs';
import type { Puzzle } from '../board/puzzle.js';
import { puzzleName } from './describe.js';
import { located, type Place } from './entry.js';
import { remark } from './output.js';

const SILENT_SECONDS = 3;

/** A library call's `timeout` and `onProgress`. */
export interface CommandLimits {
  readonly timeout?: number;
  readonly onProgress?: () => void;
}

/**
 * The limits for the work on one puzzle, which starts now. Without `--timeout` there is none, and
 * after a few seconds standard error says what is taking so long.
 */
export function limitsFor(
  subject: Puzzle | string,
  { timeout }: { readonly timeout?: number },
  place: Place = {},
): CommandLimits {
  if (timeout !== undefined) return { timeout };
  let due = performance.now() + 1000 * SILENT_SECONDS;
  const onProgress = (): void => {
    if (performance.now() < due) return;
    due = Infinity;
    const name = typeof subject === 'string' ? subject : puzzleName(subject);
    const advice = 'Ctrl-C stops, and --timeout SECONDS sets a limit';
    sayAtOnce(located(place, `still working on ${name} after ${SILENT_SECONDS} s; ${advice}`));
  };
  return { onProgress };
}

/** A busy worker thread would only queue what it wrote to `process.stderr`. */
function sayAtOnce(text: string): void {
  try {
    writeSync(2, remark(text));
  } catch {
    // The work is still worth finishing.
  }
}
