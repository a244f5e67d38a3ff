import { Budget } from '../board/budget.js';
import { ShadewrightError } from '../board/errors.js';
import { cellCount } from '../board/geometry.js';
import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { gradePuzzle } from '../explain/grade.js';
import type { Grade } from '../explain/types.js';
import type { Candidate } from '../genres/generation.js';
import { genreById } from '../genres/index.js';
import { isAnswer } from '../solve/check.js';
import { verdictOf } from '../solve/verdict.js';
import type { Context, Stage } from './context.js';
import { say } from './messages.js';
import { misfitsOf } from './misfits.js';
import { moveContext } from './move-context.js';
import { repair } from './repair.js';
import { assertRequest, describeRequest, type Request } from './request.js';
import { sharpen } from './sharpen.js';
import { targetOf } from './target.js';
import { thin } from './thin.js';

export interface GenerateProgress {
  readonly stage: Stage;
  /** How much of this attempt is done, from 0 to 1. */
  readonly done: number;
  /** Which attempt this is, from 1. One that misses the order is thrown away. */
  readonly attempt: number;
  /** The work done so far. */
  readonly work: number;
}

export interface GenerateOptions {
  /** Called every few milliseconds. Return `false` to cancel. */
  readonly onProgress?: (progress: GenerateProgress) => unknown;
  /** Work to allow, in place of the default for the size. */
  readonly budget?: number;
}

export interface Generated extends Grade {
  readonly puzzle: Puzzle;
  readonly answer: Marks;
}

/** Where each stage starts and ends in an attempt's progress. */
const SPANS = { repair: [0, 0.7], thin: [0.7, 0.95], prove: [0.95, 1] } as const;

function defaultBudget(cells: number): number {
  return 2_000_000 + 150_000 * cells + 1000 * cells * cells;
}

/** One attempt, from the first answer to the last thinning. Undefined if it misses the grade. */
function attempted(context: Context): Candidate | undefined {
  const { floor } = context.target;
  context.budget.spent += 20 * cellCount(context);
  const first = context.moves.start();
  const repaired = first && repair(context, first);
  const thinned = repaired && thin(context, repaired);
  if (!thinned || !floor) return thinned;
  const sharpened = sharpen(context, floor, thinned);
  return sharpened && sharpened !== thinned ? thin(context, sharpened) : sharpened;
}

/** The last gate, which trusts no earlier stage: the checker, the search, the grade and the order. */
function proved(context: Context, candidate: Candidate): Generated | undefined {
  const { puzzle, answer } = candidate;
  const { budget, target } = context;
  if (!isAnswer(puzzle, answer) || misfitsOf(context, candidate).length > 0) return undefined;
  if (verdictOf(puzzle, { budget, guess: answer }).status !== 'unique') return undefined;
  const grading = gradePuzzle(puzzle, { answer, budget });
  if (grading.status !== 'unique') return undefined;
  const { rung, difficulty, score } = grading;
  if (![rung, difficulty].includes(target.grade)) return undefined;
  return { puzzle, answer, rung, difficulty, score };
}

/**
 * Makes a unique puzzle that meets every part of the request. Throws `out-of-budget` if it finds
 * none, and `cancelled` if `onProgress` says so.
 */
export function generatePuzzle(request: Request, options: GenerateOptions = {}): Generated {
  assertRequest(request);
  const { onProgress, budget: limit = defaultBudget(cellCount(request)) } = options;
  let progress: Omit<GenerateProgress, 'work'> = { stage: 'repair', done: 0, attempt: 1 };
  let cancelled = false;
  const budget: Budget = new Budget(
    limit,
    () => (cancelled = onProgress?.({ ...progress, work: budget.spent }) === false),
  );
  const report = (stage: Stage, share: number): void => {
    const [start, end] = SPANS[stage];
    progress = { ...progress, stage, done: Math.max(progress.done, start + share * (end - start)) };
  };
  const { generation } = genreById(request.genre);
  const target = targetOf(request);
  const shared = moveContext(request, target, budget);
  for (let attempt = 1; !budget.exhausted; attempt++) {
    progress = { stage: 'repair', done: 0, attempt };
    const moves = generation.moves(shared);
    const context = { ...shared, generation, moves, attempt, target, budget, report };
    const candidate = attempted(context);
    if (!candidate) continue;
    report('prove', 0);
    const made = proved(context, candidate);
    // Whether an attempt was cut short depends on the caller's limits, and the puzzle must not.
    if (made && !budget.exhausted) return made;
  }
  if (cancelled) throw new ShadewrightError('cancelled', say.cancelled);
  throw new ShadewrightError('out-of-budget', say.notFound(describeRequest(request)));
}
