import type { Budget } from '../board/budget.js';
import { positionOf, type Size } from '../board/geometry.js';
import { OPEN, withMoves, type Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { fixpointAt } from '../solve/ladder.js';
import { rungById, SEARCH_RUNG } from '../solve/rungs.js';
import { verdictOf } from '../solve/verdict.js';
import type { Argument } from './argument.js';
import { Reasoner } from './reasoner.js';
import { stepOf } from './telling.js';
import type { Ending, Step } from './types.js';

export interface PathOptions {
  /** Use only what this rung can prove. */
  readonly rung?: string;
  readonly budget?: Budget;
}

/** How far reasoning can go from a position, and why it stops there. */
export interface Plan {
  readonly ending: Ending;
  /** Absent when there is nothing to prove: the position has no answer, or none was found. */
  readonly reasoner?: Reasoner;
}

/** A big board makes one more step for each this many cells before it looks round again. */
const CELLS_PER_EXTRA_STEP = 500;

export function planFrom(puzzle: Puzzle, from: Marks, options: PathOptions): Plan {
  const { rung: id = SEARCH_RUNG, budget } = options;
  const rung = id === SEARCH_RUNG ? undefined : rungById(puzzle.genre, id);
  const { status, answer, forced } = verdictOf(puzzle, { from, budget, forced: true });
  if (!forced) return { ending: status === 'none' ? 'none' : 'unknown' };
  const goal = rung ? fixpointAt(puzzle, rung, { from, answer, budget }).marks : forced;
  if (budget?.exhausted) return { ending: 'unknown' };
  const reasoner = new Reasoner(puzzle, goal, budget, rung);
  if (goal.some((mark, cell) => mark !== forced[cell])) return { ending: 'stuck', reasoner };
  return { ending: status === 'unique' ? 'solved' : 'multiple', reasoner };
}

function distance(size: Size, { moves }: Argument, target: number): number {
  const to = positionOf(size, target);
  return moves.reduce((nearest, { cell }) => {
    const { row, col } = positionOf(size, cell);
    return Math.min(nearest, (row - to.row) ** 2 + (col - to.col) ** 2);
  }, Infinity);
}

/**
 * The simplest steps from a position to the reasoner's goal. Among equals it takes the one
 * nearest `near`, which then follows the moves unless it is `fixed`.
 */
export function* stepsFrom(
  reasoner: Reasoner,
  from: Marks,
  near = 0,
  fixed = false,
): Iterable<Step> {
  const { puzzle, budget } = reasoner;
  const stride = 1 + Math.floor(from.length / CELLS_PER_EXTRA_STEP);
  let [marks, target] = [from, near];
  while (!budget.exhausted) {
    const scene = { puzzle, marks };
    const ranked = reasoner
      .simplest(marks)
      .map((argument) => ({ argument, away: distance(puzzle, argument, target) }))
      .sort((a, b) => a.away - b.away);
    if (ranked.length === 0) return;
    for (const { argument } of ranked.slice(0, stride)) {
      if (argument.moves.some(({ cell }) => marks[cell] !== OPEN)) continue;
      const step = stepOf(scene, argument);
      yield step;
      marks = withMoves(marks, step.cells);
      if (!fixed) target = step.cells[0].cell;
      if (step.difficulty !== 'easy') break;
    }
  }
}
