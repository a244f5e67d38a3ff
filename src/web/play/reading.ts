import { ShadewrightError } from '../../board/errors.js';
import type { Phrase } from '../../board/language.js';
import { assertLength } from '../../formats/format.js';
import { notify } from '../shell/notices.js';
import { openPuzzle } from '../shell/opening.js';
import { messageOf } from '../shell/phrases.js';

export const caution = (warning: string): Phrase => ({
  en: `Opened, but ${warning}.`,
  ja: `開きましたが、注意があります: ${warning}`,
});

export const unreadable = (error: unknown): Phrase => ({
  en: `That could not be opened: ${messageOf(error)}.`,
  ja: `開けませんでした: ${messageOf(error)}`,
});

/** Opens a puzzle written in any format, or throws the reader's error. */
export async function openText(text: string, genre?: string): Promise<void> {
  const { readPuzzle } = await import('../../formats/read.js');
  const { puzzle, marks, warnings } = readPuzzle(text, { genre });
  for (const warning of warnings) notify(caution(warning), 'problem');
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
