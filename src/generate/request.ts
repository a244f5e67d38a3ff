import { refuseOption } from '../board/errors.js';
import type { Size } from '../board/geometry.js';
import { fitsSize, SYMMETRIES, type Symmetry } from '../board/symmetry.js';
import { DIFFICULTIES, type Difficulty } from '../explain/difficulty.js';
import { genreById } from '../genres/index.js';
import { rungsOf } from '../solve/rungs.js';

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
export function describeRequest(request: Request): string {
  const { genre, width, height, rung, difficulty = DEFAULT_DIFFICULTY } = request;
  const board = `${width}×${height} ${genreById(genre).wording.name.en}`;
  return rung === undefined ? `${difficulty} ${board}` : `${board} at the rung ${rung}`;
}

/** Throws an error that names what is wrong with a request, if anything is. */
export function assertRequest(request: Request): void {
  const { genre, width, height, difficulty, rung, symmetry, seed, index = 0 } = request;
  const { min, max } = SIDE_RANGE;
  genreById(genre);
  if (![width, height].every((side) => Number.isInteger(side) && side >= min && side <= max)) {
    refuseOption(
      `the size ${width}×${height} cannot be generated: each side is from ${min} to ${max}`,
    );
  }
  if (difficulty !== undefined && rung !== undefined) {
    refuseOption('ask for a difficulty or a rung, not both');
  }
  assertAmong('difficulty', difficulty, ORDERABLE_DIFFICULTIES);
  assertAmong('rung', rung, orderableRungs(genre));
  assertAmong('symmetry', symmetry, SYMMETRIES);
  if (symmetry && !fitsSize(symmetry, request)) {
    refuseOption(`${symmetry} symmetry needs a square board, not ${width}×${height}`);
  }
  if (typeof seed !== 'string' && !Number.isFinite(seed))
    refuseOption('a seed is text or a number');
  if (!Number.isSafeInteger(index) || index < 0) {
    refuseOption(`a puzzle's index is a whole number from 0, not ${index}`);
  }
}

function assertAmong(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  refuseOption(`the ${name} "${value}" cannot be generated; the choices are ${choices.join(', ')}`);
}
