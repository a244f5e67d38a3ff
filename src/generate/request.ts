import { refuseOption } from '../board/errors.js';
import type { Size } from '../board/geometry.js';
import type { Phrase } from '../board/language.js';
import { fitsSize, SYMMETRIES, type Symmetry } from '../board/symmetry.js';
import { DIFFICULTIES, DIFFICULTY_NAMES, type Difficulty } from '../explain/difficulty.js';
import { genreById } from '../genres/index.js';
import { rungsOf } from '../solve/rungs.js';
import { say } from './messages.js';

export const SIDE_RANGE = { min: 4, max: 30 } as const;

export const DEFAULT_SIDE = 10;

export type OrderableDifficulty = Exclude<Difficulty, 'extreme'>;

export const ORDERABLE_DIFFICULTIES = DIFFICULTIES.filter((level) => level !== 'extreme');

export const DEFAULT_DIFFICULTY: OrderableDifficulty = 'medium';

/** An order for one puzzle. The same order gives the same puzzle everywhere. */
export interface Request extends Size {
  readonly genre: string;
  /** Give this or `rung`, not both. With neither, `medium`. */
  readonly difficulty?: OrderableDifficulty;
  readonly rung?: string;
  /** By default, the genre's custom. */
  readonly symmetry?: Symmetry;
  /** Also turn numbers into `?` in a genre where that is optional. */
  readonly questionMarks?: boolean;
  /** A number is the same seed as its digits. */
  readonly seed: string | number;
  /** Which puzzle of the seed, from 0. */
  readonly index?: number;
}

/** A seed for a caller who has none. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

/** The rungs that can be ordered: from the genre's lowest to `probe`. */
export function orderableRungs(genre: string): string[] {
  return rungsOf(genre).flatMap(({ id, depth }) => (depth <= 1 ? [id] : []));
}

/** Such as "hard 10×10 Tapa" or "10×10 Tapa at the rung table". */
export function describeRequest(request: Request): Phrase {
  const { genre, width, height, rung, difficulty = DEFAULT_DIFFICULTY } = request;
  const board = say.board(width, height, genreById(genre).wording.name);
  if (rung !== undefined) return say.atRung(board, rung);
  return say.ofDifficulty(board, DIFFICULTY_NAMES[difficulty]);
}

/** Throws an error that names what is wrong with a request, if anything is. */
export function assertRequest(request: Request): void {
  const { genre, width, height, difficulty, rung, symmetry, seed, index = 0 } = request;
  const { min, max } = SIDE_RANGE;
  const { generation, wording } = genreById(genre);
  if (![width, height].every((side) => Number.isInteger(side) && side >= min && side <= max)) {
    refuseOption(say.badSize(width, height, min, max));
  }
  if (difficulty !== undefined && rung !== undefined) refuseOption(say.twoGrades);
  assertAmong(say.difficulty, difficulty, ORDERABLE_DIFFICULTIES);
  assertAmong(say.rung, rung, orderableRungs(genre));
  assertAmong(say.symmetryOption, symmetry, SYMMETRIES);
  if (symmetry && !fitsSize(symmetry, request)) refuseOption(say.notSquare(width, height));
  if (symmetry && symmetry !== 'none' && !generation.grants.includes('symmetry')) {
    refuseOption(say.notGranted(wording.name, say.symmetry));
  }
  if (request.questionMarks && !generation.grants.includes('questionMarks')) {
    refuseOption(say.notGranted(wording.name, say.questionMarks));
  }
  if (typeof seed !== 'string' && !Number.isFinite(seed)) refuseOption(say.badSeed);
  if (!Number.isSafeInteger(index) || index < 0) refuseOption(say.badIndex(String(index)));
}

function assertAmong(name: Phrase, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  refuseOption(say.notAmong(name, String(value), choices));
}
