import type { Marks } from './marks.js';
import type { Puzzle } from './puzzle.js';
import type { Subject } from './subject.js';

/** A broken rule and where it shows. */
export interface Breach {
  readonly rule: string;
  readonly cells: readonly number[];
  /** The clues that it goes against. A general rule, such as the ban on a 2×2, has none. */
  readonly clues?: readonly Subject[];
}

/**
 * Lists what is broken however the open cells are filled, most glaring first. On a full board
 * it lists nothing exactly when the board is an answer.
 */
export type Checker = (puzzle: Puzzle, marks: Marks) => Iterable<Breach>;

/** A breach that shows on the clue which it goes against. */
export function clueBreach(rule: string, cell: number): Breach {
  return { rule, cells: [cell], clues: [{ type: 'cell', index: cell }] };
}

export function isBroken(checker: Checker, puzzle: Puzzle, marks: Marks): boolean {
  return !checker(puzzle, marks)[Symbol.iterator]().next().done;
}
