import { ShadewrightError } from '../board/errors.js';
import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { fixpointAt, type ClimbOptions } from '../solve/ladder.js';
import { rungById, rungsOf, type Rung } from '../solve/rungs.js';
import type { Request } from './request.js';

/** A solver of limited skill. */
export interface Solver {
  /** Everything it can prove. */
  solve(puzzle: Puzzle, options: ClimbOptions): Marks;
  /** Whether it tries what-ifs, and so is slow, and needs few clues. */
  readonly probes: boolean;
}

/** A grade, as the solver that must finish a puzzle and the one that must not. */
export interface Target {
  readonly ceiling: Solver;
  /** Absent at the lowest grade. */
  readonly floor?: Solver;
}

function solverAt(rung: Rung): Solver {
  return {
    solve: (puzzle, options) => fixpointAt(puzzle, rung, options).marks,
    probes: rung.depth > 0,
  };
}

export function targetOf({ genre, rung }: Request): Target {
  if (rung === undefined) throw new ShadewrightError('bad-option', 'ask for a rung');
  const rungs = rungsOf(genre);
  const place = rungs.indexOf(rungById(genre, rung));
  return {
    ceiling: solverAt(rungs[place]),
    floor: place > 0 ? solverAt(rungs[place - 1]) : undefined,
  };
}
