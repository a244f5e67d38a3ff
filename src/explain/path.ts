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

/** Past this many cells, a board makes several easy steps for each look round it. */
const CELLS_AT_A_LOOK = 1000;

export interface Bearings {
  /** The cell to explain. */
  readonly cell?: number;
  readonly lastMove?: number;
}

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
 * nearest `cell`, if it is heading for one, or else nearest the last move.
 */
export function* stepsFrom(
  reasoner: Reasoner,
  from: Marks,
  { cell, lastMove = 0 }: Bearings = {},
): Iterable<Step> {
  const { puzzle, budget } = reasoner;
  const stride = Math.ceil((from.length / CELLS_AT_A_LOOK) ** 2);
  let [marks, target] = [from, cell ?? lastMove];
  while (!budget.exhausted) {
    const scene = { puzzle, marks };
    const ranked = reasoner
      .simplest(marks, cell)
      .map((argument) => ({ argument, away: distance(puzzle, argument, target) }))
      .sort((a, b) => a.away - b.away);
    if (ranked.length === 0) return;
    for (const { argument } of ranked.slice(0, stride)) {
      if (argument.moves.some((move) => marks[move.cell] !== OPEN)) continue;
      const step = stepOf(scene, argument);
      yield step;
      marks = withMoves(marks, step.cells);
      target = cell ?? step.cells[0].cell;
      if (step.difficulty !== 'easy') break;
    }
  }
}
