import { Budget } from '../board/budget.js';
import { isBroken, type Checker } from '../board/checker.js';
import { cellsMarked, OPEN, SHADED, WHITE, type Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';

export interface BruteForceOptions {
  /** Stop at this many answers. */
  readonly limit?: number;
  readonly budget?: Budget;
  /** The cells known from the start. */
  readonly from: Marks;
  /** Cells with a lower rank are tried first. By default they go in reading order. */
  readonly rank?: (cell: number) => number;
  /** Sees each answer; copy it to keep it. */
  readonly onAnswer?: (answer: Marks) => void;
}

export interface BruteForceCount {
  readonly count: number;
  /** False when the limit or the budget stopped the count. */
  readonly exact: boolean;
  /** Boards shown to the checker. */
  readonly nodes: number;
}

/** Tries both colours of every cell, turning back where the checker objects. */
export function bruteForce(
  puzzle: Puzzle,
  checker: Checker,
  { limit = Infinity, budget = new Budget(), from, rank, onAnswer }: BruteForceOptions,
): BruteForceCount {
  const marks = from.slice();
  const cells = cellsMarked(marks, OPEN);
  if (rank) cells.sort((a, b) => rank(a) - rank(b));
  let [count, nodes, depth] = [0, 0, 0];
  for (;;) {
    if (count >= limit || budget.exhausted) return { count, exact: false, nodes };
    nodes++;
    budget.spent += marks.length;
    if (!isBroken(checker, puzzle, marks)) {
      if (depth < cells.length) {
        marks[cells[depth++]] = WHITE;
        continue;
      }
      count++;
      onAnswer?.(marks);
    }
    while (depth > 0 && marks[cells[depth - 1]] === SHADED) marks[cells[--depth]] = OPEN;
    if (depth === 0) return { count, exact: count < limit, nodes };
    marks[cells[depth - 1]] = SHADED;
  }
}
