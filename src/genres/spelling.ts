import type { Size } from '../board/geometry.js';
import type { Clue } from '../board/puzzle.js';

/** How a genre's clues are written down. */
export interface ClueSpelling {
  /** A `circle` holds one number or none; a `list` is one to four bare numbers. */
  readonly shape: 'circle' | 'list';
  /** The numbers a setter can usefully write on a board of this size. Files may hold others. */
  range(size: Size): { readonly min: number; readonly max: number };
  /** The clue that typed text such as `12`, `o` or `1,3` stands for, if any. */
  readText(text: string): Clue | undefined;
  /** A clue as one word that `readText` reads back. */
  writeText(clue: Clue): string;
  /** The length of the puzz.link token that starts with this character, or 0 if none does. */
  linkTokenLength(first: string): number;
  /** The clue that a whole puzz.link token stands for, if any. */
  readLinkToken(token: string): Clue | undefined;
  /** The puzz.link token for a clue, if the format has one. */
  writeLinkToken(clue: Clue): string | undefined;
}
