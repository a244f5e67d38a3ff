import type { Budget } from '../board/budget.js';
import type { Size } from '../board/geometry.js';
import { OPEN, startingMarks, type Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import type { Random } from '../board/random.js';
import type { Canvas, Generation } from '../genres/generation.js';
import type { Solver, Target } from './target.js';

/** A puzzle in the making, with the answer that its clues were read from. */
export interface Draft extends Canvas {
  readonly puzzle: Puzzle;
  /** By cell: 0 to show its clue in full, or else the choice of which number to hide. */
  readonly hidden: Uint8Array;
}

/** A draft, and the cells in which it differs from the one before. */
export interface Change {
  readonly draft: Draft;
  readonly cells: readonly number[];
}

/** What every stage of making one puzzle shares. */
export interface Workshop extends Size {
  readonly genre: string;
  readonly generation: Generation;
  /** By cell: it and its partners in the symmetry. */
  readonly orbits: readonly (readonly number[])[];
  /** Whether a symmetry is asked of a genre whose answer places the clues. */
  readonly seeksSymmetry: boolean;
  /** Which draft this is, from 1. */
  readonly attempt: number;
  readonly hidesNumbers: boolean;
  readonly target: Target;
  readonly random: Random;
  readonly budget: Budget;
  /** Hears how much of the current stage is done, from 0 to 1. */
  report(stage: Stage, done: number): void;
}

export type Stage = 'repair' | 'thin' | 'prove';

/** How far from a change the first, local test of it looks. */
const NEARBY = 3;

export function countOpen(marks: Marks): number {
  let open = 0;
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] === OPEN) open++;
  return open;
}

/** What `solver` proves of a draft. */
export function solved(shop: Workshop, solver: Solver, draft: Draft, from?: Marks): Marks {
  // The engine charges nothing for being set up.
  shop.budget.spent += 100 + 2 * draft.answer.length;
  return solver.solve(draft, { from, budget: shop.budget });
}

/**
 * The board with `known` kept only away from the cells in `changed`. Solving from there is quick,
 * and what it cannot prove, a solve from the start almost never can.
 */
export function reopenedAround(puzzle: Puzzle, known: Marks, changed: readonly number[]): Marks {
  const { width, height } = puzzle;
  const start = startingMarks(puzzle);
  const marks = known.slice();
  for (const cell of changed) {
    const row = Math.floor(cell / width);
    const col = cell % width;
    for (let y = Math.max(0, row - NEARBY); y <= Math.min(height - 1, row + NEARBY); y++) {
      const reach = NEARBY - Math.max(0, Math.abs(y - row) - 1);
      for (let x = Math.max(0, col - reach); x <= Math.min(width - 1, col + reach); x++) {
        marks[y * width + x] = start[y * width + x];
      }
    }
  }
  return marks;
}

/** Whether the target's solver still finishes a draft after a change. */
export function holds(shop: Workshop, { draft, cells }: Change): boolean {
  const { puzzle, answer } = draft;
  const { ceiling } = shop.target;
  if (ceiling.isSlow) {
    if (shop.generation.isPlainlyAmbiguous?.(puzzle, answer)) return false;
    const from = reopenedAround(puzzle, answer, cells);
    if (countOpen(solved(shop, ceiling, draft, from)) > 0) return false;
  }
  return countOpen(solved(shop, ceiling, draft)) === 0;
}
