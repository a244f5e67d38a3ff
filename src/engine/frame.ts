import { OFF_BOARD, RING, type Size } from '../board/geometry.js';

/**
 * The board inside a one-cell frame, so that walks need no edge tests. A "spot" is an index into
 * this larger rectangle.
 */
export interface Frame extends Size {
  readonly spotCount: number;
  readonly spotOf: Int32Array;
  /** `OFF_BOARD` on the frame. */
  readonly cellOf: Int32Array;
  /** What to add to a spot to reach each place of `RING`. */
  readonly ring: Int32Array;
  /** The spots of the frame itself. */
  readonly edge: Int32Array;
  /** By cell, four entries each: the cell on each of its `SIDES`, or `OFF_BOARD`. */
  readonly sides: Int32Array;
}

const MOST_KEPT = 64;
const frames = new Map<number, Frame>();

export function frameOf({ width, height }: Size): Frame {
  const key = (width << 16) | height;
  let frame = frames.get(key);
  if (!frame) {
    if (frames.size === MOST_KEPT) frames.clear();
    frames.set(key, (frame = buildFrame(width, height)));
  }
  return frame;
}

function buildFrame(width: number, height: number): Frame {
  const stride = width + 2;
  const spotCount = stride * (height + 2);
  const ring = Int32Array.from(RING, ([rows, cols]) => rows * stride + cols);
  const spotOf = new Int32Array(width * height);
  const cellOf = new Int32Array(spotCount).fill(OFF_BOARD);
  for (let cell = 0; cell < spotOf.length; cell++) {
    spotOf[cell] = (Math.floor(cell / width) + 1) * stride + (cell % width) + 1;
    cellOf[spotOf[cell]] = cell;
  }
  const sides = new Int32Array(4 * spotOf.length);
  for (let at = 0; at < sides.length; at++)
    sides[at] = cellOf[spotOf[at >> 2] + ring[2 * (at & 3)]];
  const edge = cellOf.map((_, spot) => spot).filter((spot) => cellOf[spot] === OFF_BOARD);
  return { width, height, spotCount, spotOf, cellOf, ring, edge, sides };
}
