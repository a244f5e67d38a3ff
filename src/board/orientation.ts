import type { Size } from './geometry.js';

/** One of the eight ways to lay a rectangle down: transposed first, then flipped. */
export interface Orientation {
  readonly transpose: boolean;
  readonly flipRows: boolean;
  readonly flipCols: boolean;
}

/** All eight, the unchanged one first. */
export const ORIENTATIONS: readonly Orientation[] = Array.from({ length: 8 }, (_, bits) => ({
  transpose: (bits & 4) !== 0,
  flipRows: (bits & 2) !== 0,
  flipCols: (bits & 1) !== 0,
}));

export const MIRROR: Orientation = { transpose: false, flipRows: false, flipCols: true };
export const HALF_TURN: Orientation = { transpose: false, flipRows: true, flipCols: true };
/** Clockwise. */
export const QUARTER_TURN: Orientation = { transpose: true, flipRows: false, flipCols: true };

export function orientedSize({ width, height }: Size, { transpose }: Orientation): Size {
  return transpose ? { width: height, height: width } : { width, height };
}

/** Where `cell` lands. */
export function orientedCell(size: Size, cell: number, orientation: Orientation): number {
  const { width, height } = orientedSize(size, orientation);
  let [row, col] = [Math.floor(cell / size.width), cell % size.width];
  if (orientation.transpose) [row, col] = [col, row];
  if (orientation.flipRows) row = height - 1 - row;
  if (orientation.flipCols) col = width - 1 - col;
  return row * width + col;
}

/** A list with one entry a cell, laid down with the board. */
export function orientedCells<T>(size: Size, entries: ArrayLike<T>, orientation: Orientation): T[] {
  const turned = new Array<T>(entries.length);
  for (let cell = 0; cell < entries.length; cell++) {
    turned[orientedCell(size, cell, orientation)] = entries[cell];
  }
  return turned;
}
