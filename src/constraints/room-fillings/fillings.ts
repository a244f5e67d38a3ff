import type { Size } from '../../board/geometry.js';
import type { Quota } from '../count/quotas.js';
import { isOnEdge, MOST_CELLS, packings, type PackingOptions } from './packings.js';

/** Those that a solver knows by sight. */
export const AT_SIGHT: PackingOptions = { most: 24, patience: 5000 };
/** For the search, which gains from knowing that a room alone must not cut the white cells. */
export const IN_FULL: PackingOptions = {
  most: 1024,
  patience: 300_000,
  uncut: true,
};

/** A large room that is less full than this has too many fillings to be worth counting. */
const [LARGE_ROOM, LEAST_FULL] = [20, 0.3];
const MOST_KEPT = 4096;

/** The fillings of an empty room. A set of them is `words` integers, with a bit for each. */
export interface Fillings {
  readonly words: number;
  /** The set that gives a place a colour starts at `words` times their literal. Last is the whole set. */
  readonly sets: Int32Array;
  readonly shaded: readonly (readonly number[])[];
}

function indexed(shaded: number[][], places: number): Fillings {
  const words = Math.ceil(shaded.length / 32);
  const sets = new Int32Array((2 * places + 1) * words);
  shaded.forEach((filling, index) => {
    const add = (set: number): number => (sets[set * words + (index >> 5)] |= 1 << index);
    for (let place = 0; place < places; place++) add(2 * place + Number(!filling.includes(place)));
    add(2 * places);
  });
  return { words, sets, shaded };
}

const byShape = new Map<string, Fillings | undefined>();

/** Undefined if they are too many, or say no more than the room's count does. */
export function fillingsOf(
  size: Size,
  { cells, target }: Quota,
  options: PackingOptions,
): Fillings | undefined {
  const { length } = cells;
  if (target < 2 || length > MOST_CELLS) return undefined;
  if (length > LARGE_ROOM && target < LEAST_FULL * length) return undefined;
  const { width } = size;
  const [top, left] = [Math.floor(cells[0] / width), cells[0] % width];
  const shape = [options.most, Math.min(target, length + 1)];
  for (const cell of cells) {
    const onEdge = options.uncut && isOnEdge(size, cell) ? 1 << 15 : 0;
    shape.push(onEdge + ((Math.floor(cell / width) - top) << 8) + (cell % width) - left + 128);
  }
  const key = String.fromCharCode(...shape);
  const known = byShape.get(key);
  if (known || byShape.has(key)) return known;
  if (byShape.size === MOST_KEPT) byShape.clear();
  const shaded = packings(size, cells, target, options);
  byShape.set(key, shaded && indexed(shaded, length));
  return byShape.get(key);
}
