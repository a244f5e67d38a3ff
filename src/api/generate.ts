import { ShadewrightError } from '../board/errors.js';
import type { GenreId } from '../board/ids.js';
import { toGrid, type Grid } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import type { Grade } from '../explain/types.js';
import { generatePuzzle, type GenerateProgress } from '../generate/generate.js';
import { say } from '../generate/messages.js';
import { DEFAULT_SIDE, randomSeed, type Request } from '../generate/request.js';
import { Run } from '../generate/run.js';
import { assertLimits, type Limits } from './limits.js';
import { assertPositive } from './options.js';

export type { GenerateProgress };

export interface GenerateOptions
  extends
    Pick<Request, 'difficulty' | 'rung' | 'symmetry' | 'questionMarks' | 'index'>,
    Omit<Limits, 'onProgress'> {
  /** From 4 to 30. By default, the height, or 10. */
  readonly width?: number;
  /** From 4 to 30. By default, the width, or 10. */
  readonly height?: number;
  /** Text or a number. By default one is drawn, and the result names it. */
  readonly seed?: string | number;
  /** Called every few milliseconds. Return `false` to cancel. */
  readonly onProgress?: (progress: GenerateProgress) => unknown;
}

export interface GenerateResult extends Grade {
  readonly puzzle: Puzzle;
  readonly solution: Grid;
  readonly seed: string | number;
  readonly index: number;
}

function requestFor(genre: string, options: GenerateOptions): Request {
  const { difficulty, rung, symmetry, questionMarks, index, seed = randomSeed() } = options;
  const { width = options.height ?? DEFAULT_SIDE, height = width } = options;
  assertPositive('width', width);
  assertPositive('height', height);
  return { genre, width, height, difficulty, rung, symmetry, questionMarks, seed, index };
}

/**
 * Makes a puzzle that is proved unique and has exactly the difficulty or rung asked for. The same
 * options, with a seed, give the same puzzle on every machine. Throws `out-of-budget` if none is
 * found within the limits, and `cancelled` if `onProgress` returns `false`.
 */
export function generate(genre: GenreId, options: GenerateOptions = {}): GenerateResult {
  const { timeout, budget, onProgress } = options;
  assertLimits(options);
  const request = requestFor(genre, options);
  const deadline = performance.now() + 1000 * (timeout ?? Infinity);
  const watch = (progress: GenerateProgress): unknown => {
    if (performance.now() <= deadline) return onProgress?.(progress);
    throw new ShadewrightError('out-of-budget', say.timedOut(timeout as number));
  };
  const { puzzle, answer, ...grade } = generatePuzzle(request, { budget, onProgress: watch });
  const { seed, index = 0 } = request;
  return { puzzle, solution: toGrid(puzzle, answer), ...grade, seed, index };
}

/**
 * Yields `count` different puzzles of one seed, from `index` on, each as `generate` would make it.
 * The index of a repeat is skipped. The limits apply to each puzzle.
 */
export function generateMany(
  genre: GenreId,
  count: number,
  options: GenerateOptions = {},
): Generator<GenerateResult, void> {
  if (!Number.isInteger(count) || count < 1) {
    throw new ShadewrightError('bad-option', say.badCount(String(count)));
  }
  const run = new Run(requestFor(genre, options), count);
  return (function* () {
    for (const request of run.requests()) {
      const result = generate(genre, { ...options, ...request });
      if (run.admit(result.puzzle)) yield result;
    }
  })();
}
