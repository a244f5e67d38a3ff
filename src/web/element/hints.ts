import { Budget } from '../../board/budget.js';
import type { Marks } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { hintFor } from '../../explain/hint.js';
import type { Hint } from '../../explain/types.js';

/** A script from another origin cannot start a worker, so a hint holds up the page around it. */
const LONGEST_MS = 3000;

export function hintWithinLimit(puzzle: Puzzle, marks: Marks, lastMove: number): Hint {
  const deadline = performance.now() + LONGEST_MS;
  const budget = new Budget(undefined, () => performance.now() > deadline);
  return hintFor(puzzle, marks, { budget, lastMove });
}
