import { phraseOf, ShadewrightError } from '../../board/errors.js';
import type { Phrase } from '../../board/language.js';
import { assertLength, type Parsed } from '../../formats/format.js';
import { decodeText } from '../../formats/lines.js';
import { loadPuzzle } from '../../formats/load.js';
import { notify } from './notices.js';
import { openPuzzle } from './opening.js';
import { say } from './reading-messages.js';

const MOST_WARNINGS = 4;

export const caution = (warning: Phrase): Phrase => say.caution(warning);

export const unreadable = (error: unknown): Phrase => say.unreadable(phraseOf(error));

/** Takes a puzzle written in any format, or throws the reader's error. */
export type Opener = (text: string, genre?: string) => Promise<void>;

/** Tells the user of the first few warnings, and how many more there are. */
export function warnOf(warnings: readonly Phrase[]): void {
  for (const warning of warnings.slice(0, MOST_WARNINGS)) notify(caution(warning), 'problem');
  const more = warnings.length - MOST_WARNINGS;
  if (more > 0) notify(say.moreWarnings(more), 'problem');
}

/** Reads one puzzle, and tells the user of anything dropped. */
export async function parseAndWarn(text: string, genre?: string): Promise<Parsed> {
  const parsed = await loadPuzzle(text, { genre });
  warnOf(parsed.warnings);
  return parsed;
}

/** The opener of the play screen. */
export async function openText(text: string, genre?: string): Promise<void> {
  const { puzzle, marks } = await parseAndWarn(text, genre);
  openPuzzle(puzzle, { marks });
}

export async function textOf(file: File): Promise<string> {
  assertLength(file.size);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

export function needsGenre(error: unknown): boolean {
  return error instanceof ShadewrightError && error.code === 'genre-needed';
}

/** Whether `action` succeeded. If it did not, the user is told why. */
export async function reported(action: () => Promise<void>): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    notify(unreadable(error), 'problem');
    return false;
  }
}
