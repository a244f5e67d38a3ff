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
  /** By cell, four entries each: the cell on each of its `SIDES`, or `OFF_BOARD`. */
  readonly sides: Int32Array;
}

/** The top left corner, which stands for the whole frame. */
export const FRAME_SPOT = 0;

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

/** Works something out once for each size of board, so that setting up an engine only copies it. */
export function perFrame<T>(build: (frame: Frame) => T): (frame: Frame) => T {
  const built = new WeakMap<Frame, T>();
  return (frame) => {
    if (!built.has(frame)) built.set(frame, build(frame));
    return built.get(frame) as T;
  };
}

function buildFrame(width: number, height: number): Frame {
  const stride = width + 2;
  const spotCount = stride * (height + 2);
  const ring = Int32Array.from(RING, ([rows, cols]) => rows * stride + cols);
  const spotOf = new Int32Array(width * height);
  const cellOf = new Int32Array(spotCount).fill(OFF_BOARD);
  const sides = new Int32Array(4 * spotOf.length);
  for (let row = 0, cell = 0; row < height; row++) {
    for (let col = 0; col < width; col++, cell++) {
      const spot = (row + 1) * stride + col + 1;
      spotOf[cell] = spot;
      cellOf[spot] = cell;
      sides[4 * cell] = row > 0 ? cell - width : OFF_BOARD;
      sides[4 * cell + 1] = col + 1 < width ? cell + 1 : OFF_BOARD;
      sides[4 * cell + 2] = row + 1 < height ? cell + width : OFF_BOARD;
      sides[4 * cell + 3] = col > 0 ? cell - 1 : OFF_BOARD;
    }
  }
  return { width, height, spotCount, spotOf, cellOf, ring, sides };
}
