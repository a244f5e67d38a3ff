import { refuse, ShadewrightError } from './errors.js';
import { say } from './messages.js';

/** A rectangle of cells. Inside the package a cell is its index, row by row from the top left. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A cell as people name it: rows and columns count from 1. */
export interface Position {
  readonly row: number;
  readonly col: number;
}

export type Offset = readonly [rows: number, cols: number];

export const MAX_SIDE = 128;

/** Stands for a cell beyond the edge. */
export const OFF_BOARD = -1;

/** Up, right, down, left. */
export const SIDES: readonly Offset[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** The eight cells around one, clockwise from straight up, so even places share a side with it. */
export const RING: readonly Offset[] = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];

export function assertSize({ width, height }: Size): void {
  if (width > MAX_SIDE || height > MAX_SIDE) {
    throw new ShadewrightError('too-large', say.tooLarge(width, height, MAX_SIDE));
  }
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    refuse(say.notABoard(width, height));
  }
}

export function cellCount(size: Size): number {
  return size.width * size.height;
}

export function positionOf(size: Size, cell: number): Position {
  return { row: Math.floor(cell / size.width) + 1, col: (cell % size.width) + 1 };
}

export function cellAt(size: Size, { row, col }: Position): number {
  const inside = row >= 1 && row <= size.height && col >= 1 && col <= size.width;
  return inside ? (row - 1) * size.width + col - 1 : OFF_BOARD;
}

/** Such as "r3c4". */
export function cellName(size: Size, cell: number): string {
  const { row, col } = positionOf(size, cell);
  return `r${row}c${col}`;
}

/** The cell reached by taking `offset` a number of times, or `OFF_BOARD`. */
export function shift(size: Size, cell: number, offset: Offset, times = 1): number {
  const row = Math.floor(cell / size.width) + offset[0] * times;
  const col = (cell % size.width) + offset[1] * times;
  const inside = row >= 0 && row < size.height && col >= 0 && col < size.width;
  return inside ? row * size.width + col : OFF_BOARD;
}

/** The cells that share a side with `cell`. */
export function neighbours(size: Size, cell: number): number[] {
  const { width } = size;
  const col = cell % width;
  const found: number[] = [];
  if (cell >= width) found.push(cell - width);
  if (col < width - 1) found.push(cell + 1);
  if (cell + width < cellCount(size)) found.push(cell + width);
  if (col > 0) found.push(cell - 1);
  return found;
}

/** The cells of `RING` around `cell`, with `OFF_BOARD` for those past an edge. */
export function ringAround(size: Size, cell: number): number[] {
  return RING.map((offset) => shift(size, cell, offset));
}

/** Every 2×2 square: top left, top right, bottom left, bottom right. */
export function windows({ width, height }: Size): number[][] {
  const found: number[][] = [];
  for (let row = 0; row + 1 < height; row++) {
    for (let col = 0; col + 1 < width; col++) {
      const cell = row * width + col;
      found.push([cell, cell + 1, cell + width, cell + width + 1]);
    }
  }
  return found;
}

export function isOnEdge(size: Size, cell: number): boolean {
  return neighbours(size, cell).length < 4;
}
