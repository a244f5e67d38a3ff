import { cellCount, type Size } from './geometry.js';
import type { Clue, Puzzle } from './puzzle.js';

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

function orientedSize({ width, height }: Size, { transpose }: Orientation): Size {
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

export function orientedPuzzle(puzzle: Puzzle, orientation: Orientation): Puzzle {
  const clues = new Array<Clue | null>(cellCount(puzzle)).fill(null);
  puzzle.clues.forEach((clue, cell) => (clues[orientedCell(puzzle, cell, orientation)] = clue));
  return { ...puzzle, ...orientedSize(puzzle, orientation), clues };
}
