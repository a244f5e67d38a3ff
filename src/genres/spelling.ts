import type { Clue } from '../board/puzzle.js';

/** How a genre's clues are written down. */
export interface ClueSpelling {
  /** A `circle` holds one number or none; a `list` is one to four bare numbers. */
  readonly shape: 'circle' | 'list';
  /** The length of the puzz.link token that starts with this character, or 0 if none does. */
  linkTokenLength(first: string): number;
  /** The clue that a whole puzz.link token stands for, if any. */
  readLinkToken(token: string): Clue | undefined;
  /** The puzz.link token for a clue, if the format has one. */
  writeLinkToken(clue: Clue): string | undefined;
}
