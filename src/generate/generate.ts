import { Budget } from '../board/budget.js';
import { ShadewrightError } from '../board/errors.js';
import { cellCount } from '../board/geometry.js';
import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { Random } from '../board/random.js';
import { genreById } from '../genres/index.js';
import { isAnswer } from '../solve/check.js';
import { lowestRung } from '../solve/ladder.js';
import { verdictOf } from '../solve/verdict.js';
import { firstDraft } from './moves.js';
import { repair } from './repair.js';
import { assertRequest, describeRequest, symmetryOf, type Request } from './request.js';
import { targetOf } from './target.js';
import { hideNumbers, removeClues } from './thin.js';
import { countOpen, solved, type Draft, type Stage, type Workshop } from './workshop.js';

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

export interface Generated {
  readonly puzzle: Puzzle;
  readonly answer: Marks;
  readonly rung: string;
}

/** Where each stage starts and ends in a draft's progress. */
const SPANS = { repair: [0, 0.7], thin: [0.7, 0.95], prove: [0.95, 1] } as const;

function defaultBudget(cells: number): number {
  return 20_000_000 + 5000 * cells * cells;
}

/** One draft, from the first answer to the last thinning. Undefined if it misses the grade. */
function attempt(shop: Workshop, questionMarks: boolean): Draft | undefined {
  const { layout, hiding } = shop.generation;
  const { floor } = shop.target;
  let draft = firstDraft(shop);
  draft &&= repair(shop, draft);
  if (!draft) return undefined;
  if (layout) draft = removeClues(shop, draft);
  if (questionMarks || !hiding.optional) draft = hideNumbers(shop, draft);
  return floor && countOpen(solved(shop, floor, draft)) === 0 ? undefined : draft;
}

/** Proves a draft unique by search, has the plain checker accept its answer, and grades it. */
function proved({ puzzle, answer }: Draft, budget: Budget): Generated | undefined {
  if (!isAnswer(puzzle, answer)) return undefined;
  if (verdictOf(puzzle, { budget, guess: answer }).status !== 'unique') return undefined;
  const rung = lowestRung(puzzle, { answer, budget });
  return rung === undefined ? undefined : { puzzle, answer, rung };
}

/**
 * Makes a unique puzzle of exactly the grade asked for. Throws `out-of-budget` if it finds none,
 * and `cancelled` if `onProgress` says so.
 */
export function generatePuzzle(request: Request, options: GenerateOptions = {}): Generated {
  assertRequest(request);
  const { genre, width, height, seed, index = 0, questionMarks = false } = request;
  const { onProgress, budget: limit = defaultBudget(cellCount(request)) } = options;
  let progress = { stage: 'repair' as Stage, done: 0, attempt: 0 };
  let cancelled = false;
  const budget: Budget = new Budget(
    limit,
    onProgress && (() => (cancelled = onProgress({ ...progress, work: budget.spent }) === false)),
  );
  const shop: Workshop = {
    genre,
    width,
    height,
    generation: genreById(genre).generation,
    symmetry: symmetryOf(request),
    target: targetOf(request),
    random: new Random(genre, width, height, String(seed), index),
    budget,
    report(stage, done) {
      const [start, end] = SPANS[stage];
      progress = {
        ...progress,
        stage,
        done: Math.max(progress.done, start + done * (end - start)),
      };
    },
  };
  for (;;) {
    progress = { stage: 'repair', done: 0, attempt: progress.attempt + 1 };
    const draft = attempt(shop, questionMarks);
    shop.report('prove', 0);
    const made = draft && proved(draft, budget);
    // A solver that was stopped looks like one that was stuck, so nothing made since then counts.
    if (budget.exhausted) break;
    if (made) return made;
  }
  if (cancelled) throw new ShadewrightError('cancelled', 'generating was cancelled');
  throw new ShadewrightError(
    'out-of-budget',
    `no ${describeRequest(request)} was found within the effort allowed; try another size or grade`,
  );
}
