import { messageOf, ShadewrightError } from '../../board/errors.js';
import type { Phrase } from '../../board/language.js';
import { assertLength, type Parsed } from '../../formats/format.js';
import { notify } from './notices.js';
import { openPuzzle } from './opening.js';

export const caution = (warning: string): Phrase => ({
  en: `Opened, but ${warning}.`,
  ja: `開きましたが、注意があります: ${warning}`,
});

export const unreadable = (error: unknown): Phrase => ({
  en: `That could not be opened: ${messageOf(error)}.`,
  ja: `開けませんでした: ${messageOf(error)}`,
});

/** Takes a puzzle written in any format, or throws the reader's error. */
export type Opener = (text: string, genre?: string) => Promise<void>;

/** Reads one puzzle, and tells the user of anything dropped. */
export async function readAloud(text: string, genre?: string): Promise<Parsed> {
  const { readPuzzle } = await import('../../formats/read.js');
  const parsed = readPuzzle(text, { genre });
  for (const warning of parsed.warnings) notify(caution(warning), 'problem');
  return parsed;
}

/** The opener of the play screen. */
export async function openText(text: string, genre?: string): Promise<void> {
  const { puzzle, marks } = await readAloud(text, genre);
  openPuzzle(puzzle, { marks });
}

export async function textOf(file: File): Promise<string> {
  assertLength(file.size);
  return file.text();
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
