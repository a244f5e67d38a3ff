import { MAX_SIDE, neighbours, positionOf, type Offset, type Size } from '../../board/geometry.js';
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
  /** Cells outside it that are white whichever is right, as seen from its first cell. */
  readonly barred: readonly Offset[];
}

function indexed(shaded: number[][], places: number): Omit<Fillings, 'barred'> {
  const words = Math.ceil(shaded.length / 32);
  const sets = new Int32Array((2 * places + 1) * words);
  shaded.forEach((filling, index) => {
    const add = (set: number): number => (sets[set * words + (index >> 5)] |= 1 << index);
    for (let place = 0; place < places; place++) add(2 * place + Number(!filling.includes(place)));
    add(2 * places);
  });
  return { words, sets, shaded };
}

/** The edge cells beside a room that would touch or cut with each of its fillings. */
function barredBeside(size: Size, { cells, target }: Quota): Offset[] {
  const beside = new Set(cells.flatMap((cell) => neighbours(size, cell)));
  const [first, barred] = [positionOf(size, cells[0]), [] as Offset[]];
  for (const cell of beside) {
    if (cells.includes(cell) || !isOnEdge(size, cell)) continue;
    const wider = [...cells, cell].sort((a, b) => a - b);
    const ways = packings(size, wider, target + 1, { ...AT_SIGHT, uncut: true });
    if (!ways || ways.some((places) => places.includes(wider.indexOf(cell)))) continue;
    const { row, col } = positionOf(size, cell);
    barred.push([row - first.row, col - first.col]);
  }
  return barred;
}

/** All that its fillings depend on: its number, its shape, and how near it is to each edge. */
function shapeOf(
  { width, height }: Size,
  { cells, target }: Quota,
  options: PackingOptions,
): string {
  const [top, firstCol] = [Math.floor(cells[0] / width), cells[0] % width];
  const shape = [options.most, Math.min(target, cells.length + 1)];
  let [left, right, bottom] = [firstCol, firstCol, top];
  for (const cell of cells) {
    const col = cell % width;
    bottom = (cell - col) / width;
    left = Math.min(left, col);
    right = Math.max(right, col);
    shape.push(((bottom - top) << 8) + col - firstCol + MAX_SIDE);
  }
  if (options.uncut) {
    for (const gap of [top, left, height - 1 - bottom, width - 1 - right])
      shape.push(Math.min(gap, 2));
  }
  return String.fromCharCode(...shape);
}

function isWorthListing({ cells: { length }, target }: Quota): boolean {
  if (target < 2 || length > MOST_CELLS) return false;
  return length <= LARGE_ROOM || target >= LEAST_FULL * length;
}

/** About what it costs to list a room's fillings for the first time. */
export function listingWork(room: Quota): number {
  const { length } = room.cells;
  return length > LARGE_ROOM && isWorthListing(room) ? length * length : 0;
}

const byShape = new Map<string, Fillings | undefined>();

/** Undefined if they are too many, or say no more than the room's count does. */
export function fillingsOf(size: Size, room: Quota, options: PackingOptions): Fillings | undefined {
  const { cells, target } = room;
  if (!isWorthListing(room)) return undefined;
  const key = shapeOf(size, room, options);
  const known = byShape.get(key);
  if (known || byShape.has(key)) return known;
  if (byShape.size === MOST_KEPT) byShape.clear();
  const shaded = packings(size, cells, target, options);
  const isFew = options.uncut && shaded && shaded.length <= AT_SIGHT.most;
  const barred = isFew ? barredBeside(size, room) : [];
  byShape.set(key, shaded && { ...indexed(shaded, cells.length), barred });
  return byShape.get(key);
}
