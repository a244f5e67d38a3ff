import { Budget } from '../board/budget.js';
import { ShadewrightError } from '../board/errors.js';
import { cellCount } from '../board/geometry.js';
import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { Random } from '../board/random.js';
import { orbit } from '../board/symmetry.js';
import { gradePuzzle } from '../explain/grade.js';
import type { Grade } from '../explain/types.js';
import { genreById } from '../genres/index.js';
import { isAnswer } from '../solve/check.js';
import { verdictOf } from '../solve/verdict.js';
import { firstDraft } from './moves.js';
import { repair } from './repair.js';
import { assertRequest, describeRequest, type Request } from './request.js';
import { sharpen } from './sharpen.js';
import { targetOf } from './target.js';
import { thin } from './thin.js';
import { type Draft, type Stage, type Workshop } from './workshop.js';

export interface Progress {
  readonly stage: Stage;
  /** How much of this draft is done, from 0 to 1. */
  readonly done: number;
  /** Which draft this is, from 1. One that misses the grade is thrown away. */
  readonly attempt: number;
  /** The work done so far. */
  readonly work: number;
}

export interface GenerateOptions {
  /** Called every few milliseconds. Return `false` to cancel. */
  readonly onProgress?: (progress: Progress) => unknown;
  /** Work to allow, in place of the default for the size. */
  readonly budget?: number;
}

export interface Generated extends Grade {
  readonly puzzle: Puzzle;
  readonly answer: Marks;
}

/** Where each stage starts and ends in a draft's progress. */
const SPANS = { repair: [0, 0.7], thin: [0.7, 0.95], prove: [0.95, 1] } as const;

function defaultBudget(cells: number): number {
  return 2_000_000 + 150_000 * cells + 1000 * cells * cells;
}

function workshopFor(request: Request): Omit<Workshop, 'budget' | 'attempt' | 'report'> {
  const { genre, width, height, seed, index = 0, questionMarks = false } = request;
  const { generation } = genreById(genre);
  const { symmetry = generation.layout?.symmetry ?? 'none' } = request;
  const target = targetOf(request);
  return {
    genre,
    width,
    height,
    generation,
    orbits: Array.from({ length: width * height }, (_, cell) => orbit(request, cell, symmetry)),
    seeksSymmetry: symmetry !== 'none' && !generation.layout,
    hidesNumbers: questionMarks || !generation.hiding.optional,
    target,
    // With the grade among the keys, one seed's easy and hard puzzles do not resemble each other.
    random: new Random(genre, width, height, target.grade, String(seed), index),
  };
}

/** One draft, from the first answer to the last thinning. Undefined if it misses the grade. */
function finishedDraft(shop: Workshop): Draft | undefined {
  const { floor } = shop.target;
  const first = firstDraft(shop);
  const repaired = first && repair(shop, first);
  const thinned = repaired && thin(shop, repaired);
  if (!thinned || !floor) return thinned;
  const sharpened = sharpen(shop, floor, thinned);
  return sharpened && sharpened !== thinned ? thin(shop, sharpened) : sharpened;
}

/** Proves a draft unique by search, has the plain checker accept its answer, and grades it. */
function proved({ puzzle, answer }: Draft, budget: Budget): Generated | undefined {
  if (!isAnswer(puzzle, answer)) return undefined;
  if (verdictOf(puzzle, { budget, guess: answer }).status !== 'unique') return undefined;
  const grading = gradePuzzle(puzzle, { answer, budget });
  if (grading.status !== 'unique') return undefined;
  const { rung, difficulty, score } = grading;
  return { puzzle, answer, rung, difficulty, score };
}

/**
 * Makes a unique puzzle of exactly the grade asked for. Throws `out-of-budget` if it finds none,
 * and `cancelled` if `onProgress` says so.
 */
export function generatePuzzle(request: Request, options: GenerateOptions = {}): Generated {
  assertRequest(request);
  const { onProgress, budget: limit = defaultBudget(cellCount(request)) } = options;
  let progress: Omit<Progress, 'work'> = { stage: 'repair', done: 0, attempt: 1 };
  let cancelled = false;
  const budget: Budget = new Budget(
    limit,
    () => (cancelled = onProgress?.({ ...progress, work: budget.spent }) === false),
  );
  const report = (stage: Stage, share: number): void => {
    const [start, end] = SPANS[stage];
    progress = { ...progress, stage, done: Math.max(progress.done, start + share * (end - start)) };
  };
  const shared = { ...workshopFor(request), budget, report };
  for (let attempt = 1; !budget.exhausted; attempt++) {
    progress = { stage: 'repair', done: 0, attempt };
    const draft = finishedDraft({ ...shared, attempt });
    if (!draft) continue;
    report('prove', 0);
    const made = proved(draft, budget);
    // Whether a draft was cut short depends on the caller's limits, and the puzzle must not.
    if (made && [made.rung, made.difficulty].includes(shared.target.grade) && !budget.exhausted)
      return made;
  }
  if (cancelled) throw new ShadewrightError('cancelled', 'generating was cancelled');
  throw new ShadewrightError(
    'out-of-budget',
    `no ${describeRequest(request)} was found within the effort allowed; try another size or grade`,
  );
}
