import type { Size } from '../board/geometry.js';
import type { Clue } from '../board/puzzle.js';

/**
 * A `circle` holds one number or none, and a `list` one to four bare numbers. A `corner` number
 * belongs to its room. `none` is for a genre with nothing in its cells.
 */
export type ClueShape = 'circle' | 'number' | 'list' | 'stone' | 'corner' | 'none';

/** How the clues in a genre's cells are written down. */
export interface ClueSpelling {
  readonly shape: ClueShape;
  /** The numbers a setter can usefully write on a board of this size. Files may hold others. */
  range(size: Size): { readonly min: number; readonly max: number };
  /** Whether whole numbers and `?` in this order have the form of a clue. */
  isClue(clue: Clue): boolean;
  /** The clue that typed text such as `12`, `o` or `1,3` stands for, if any. */
  readText(text: string): Clue | undefined;
  /** A clue as one word that `readText` reads back. */
  writeText(clue: Clue): string;
}

export const NO_CLUES: ClueSpelling = {
  shape: 'none',
  range: () => ({ min: 0, max: -1 }),
  isClue: () => false,
  readText: () => undefined,
  writeText: String,
};
