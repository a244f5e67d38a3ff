import type { Marks } from './marks.js';
import type { Puzzle } from './puzzle.js';

/** A broken rule and where it shows. */
export interface Breach {
  readonly rule: string;
  readonly cells: readonly number[];
}

/**
 * Lists what is broken however the open cells are filled, most glaring first. On a full board
 * it lists nothing exactly when the board is an answer.
 */
export type Checker = (puzzle: Puzzle, marks: Marks) => Iterable<Breach>;

export function isBroken(checker: Checker, puzzle: Puzzle, marks: Marks): boolean {
  return !checker(puzzle, marks)[Symbol.iterator]().next().done;
}
