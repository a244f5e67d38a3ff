import { signal } from '@preact/signals';
import type { Marks } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import type { Difficulty } from '../../explain/difficulty.js';
import { navigate, route } from './route.js';

export interface Opening {
  readonly puzzle: Puzzle;
  /** Marks that came with it. They become one move, so a saved game is an undo away. */
  readonly marks?: Marks;
  /** Its difficulty, where that is already known. */
  readonly difficulty?: Difficulty;
  /** The date whose daily puzzle it is, as YYYY-MM-DD. */
  readonly daily?: string;
}

/** A puzzle that waits for the play screen to take it. */
export const opening = signal<Opening>();

/** The puzzle on the play screen, for other screens to start from. */
export const currentPuzzle = signal<Puzzle>();

/** Shows a puzzle on the play screen, with its saved game if there is one. */
export function openPuzzle(puzzle: Puzzle, details: Omit<Opening, 'puzzle'> = {}): void {
  opening.value = { puzzle, ...details };
  if (route.value[0] !== '' && route.value[0] !== 'play') navigate('play');
}
