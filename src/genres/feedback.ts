import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';

/** What a board can show a player about their progress. What is broken is the checker's to say. */
export interface Progress {
  /** Clues that need no more work. */
  readonly settled: readonly number[];
  /** Those of them that earn a tick. */
  readonly ticked?: readonly number[];
  /** Small numbers to write in the corners of cells. */
  readonly tallies?: readonly { readonly cell: number; readonly count: number }[];
}

export type Feedback = (puzzle: Puzzle, marks: Marks) => Progress;
