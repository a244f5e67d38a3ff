import type { Budget } from '../board/budget.js';
import { OPEN, type Marks } from '../board/marks.js';
import { probeToFixpoint } from '../engine/probing.js';
import { roundsOf } from '../explain/grade.js';
import { solveWithin } from '../explain/within.js';
import type { Candidate } from '../genres/generation.js';
import { engineWith, type EngineOptions } from '../solve/engines.js';
import { fixpointAt } from '../solve/ladder.js';
import { rungById, rungsOf, type Rung } from '../solve/rungs.js';
import {
  DEFAULT_DIFFICULTY,
  ORDERABLE_DIFFICULTIES,
  type OrderableDifficulty,
  type Request,
} from './request.js';

/** A solver of limited skill. */
export interface Solver {
  /** Everything it can prove. */
  solve(board: Candidate, options: EngineOptions): Marks;
  /** Whether it tries things out, which makes it slow. */
  readonly isSlow: boolean;
}

/** A grade, as the solver that must finish a puzzle and the one that must not. */
export interface Target {
  /** The name of the difficulty or rung. */
  readonly grade: string;
  readonly ceiling: Solver;
  /** Absent at the lowest grade. */
  readonly floor?: Solver;
  /** A quick solver, to do the rough work for a slow ceiling. */
  readonly rough?: Solver;
  /** A solver of about the ceiling's strength but quicker, which leaves it only the last touches. */
  readonly standIn?: Solver;
  /** How few clues to start with: from 0, for single rules, to 1, where what-ifs are allowed. */
  readonly sparseness: number;
  /** How many times the floor needs the ceiling's help, on a puzzle that the ceiling finishes. */
  hardSteps(board: Candidate, budget: Budget): number;
}

function rungSolver(rung: Rung): Solver {
  return {
    solve: ({ puzzle, answer }, options) => fixpointAt(puzzle, rung, { ...options, answer }).marks,
    isSlow: rung.depth > 0,
  };
}

/** Follows the upper rung's deductions, counting those that the lower cannot make for itself. */
function stepsBeyond(lower: Rung, upper: Rung, board: Candidate, budget: Budget): number {
  const follower = engineWith(board.puzzle, lower.rules, { budget });
  const leader = engineWith(board.puzzle, upper.rules, { budget });
  probeToFixpoint(leader, upper.depth, board.answer);
  follower.propagate();
  let steps = 0;
  for (const cell of leader.trail.cells.subarray(0, leader.trail.size)) {
    if (follower.marks[cell] !== OPEN) continue;
    follower.give(cell, board.answer[cell]);
    follower.propagate();
    steps++;
  }
  return steps;
}

function rungTarget(genre: string, id: string): Target {
  const rungs = rungsOf(genre);
  const rung = rungById(genre, id);
  const below: Rung | undefined = rungs[rungs.indexOf(rung) - 1];
  const ceiling = rungSolver(rung);
  const floor = below && rungSolver(below);
  return {
    grade: id,
    ceiling,
    floor,
    rough: ceiling.isSlow ? floor : undefined,
    sparseness: Number(ceiling.isSlow),
    hardSteps: (board, budget) => (below ? stepsBeyond(below, rung, board, budget) : 0),
  };
}

function difficultySolver(difficulty: OrderableDifficulty): Solver {
  return {
    solve: ({ puzzle, answer }, options) => solveWithin(puzzle, difficulty, answer, options),
    isSlow: difficulty !== 'easy',
  };
}

function difficultyTarget(genre: string, difficulty: OrderableDifficulty): Target {
  const below = ORDERABLE_DIFFICULTIES.slice(0, ORDERABLE_DIFFICULTIES.indexOf(difficulty));
  const weaker = below.map(difficultySolver);
  return {
    grade: difficulty,
    ceiling: difficultySolver(difficulty),
    floor: weaker.at(-1),
    rough: weaker.at(0),
    standIn: difficulty === 'hard' ? rungSolver(rungById(genre, 'probe')) : undefined,
    sparseness: Math.min(1, below.length / 2),
    hardSteps: ({ puzzle, answer }, budget) =>
      roundsOf(puzzle, answer, budget)?.filter((it) => it.difficulty === difficulty).length ?? 0,
  };
}

export function targetOf({ genre, rung, difficulty = DEFAULT_DIFFICULTY }: Request): Target {
  return rung === undefined ? difficultyTarget(genre, difficulty) : rungTarget(genre, rung);
}
