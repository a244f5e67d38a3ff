import { refuse } from '../../board/errors.js';
import {
  cellAt,
  cellCount,
  cellName,
  OFF_BOARD,
  positionOf,
  shift,
  SIDES,
  type Position,
  type Size,
} from '../../board/geometry.js';
import type { Puzzle } from '../../board/puzzle.js';
import { say } from '../messages.js';

// A cell's heading: these, or 1 more than the place in `SIDES` of the way to the next cell.
export const NO_PATH = 0;
export const TIP = 5;

/** Each path's cells, from its start. */
export function pathsOf(puzzle: Puzzle): number[][] {
  return (puzzle.paths ?? []).map((path) => path.map((position) => cellAt(puzzle, position)));
}

/** The entries of `Puzzle.paths`, in the order of their starts. */
export function pathEntries(size: Size, paths: readonly (readonly number[])[]): Position[][] {
  return paths
    .toSorted((one, other) => one[0] - other[0])
    .map((path) => path.map((cell) => positionOf(size, cell)));
}

/** By cell: where its path goes next. */
export function headingsOf(puzzle: Puzzle): number[] {
  const headings = new Array<number>(cellCount(puzzle)).fill(NO_PATH);
  for (const path of pathsOf(puzzle)) {
    path.forEach((cell, step) => {
      const side = SIDES.findIndex((offset) => shift(puzzle, cell, offset) === path[step + 1]);
      headings[cell] = side < 0 ? TIP : side + 1;
    });
  }
  return headings;
}

/** Refuses headings that fork, loop or lead nowhere. */
export function pathsFrom(size: Size, headings: readonly number[]): Position[][] {
  const broken = (cell: number): never => refuse(say.brokenPath(cellName(size, cell)));
  const next = new Map<number, number>();
  const entered = new Set<number>();
  headings.forEach((heading, cell) => {
    if (heading === NO_PATH || heading === TIP) return;
    const to = shift(size, cell, SIDES[heading - 1]);
    if (to === OFF_BOARD || headings[to] === NO_PATH || entered.has(to)) broken(cell);
    next.set(cell, to);
    entered.add(to);
  });
  const paths = headings.flatMap((heading, start) => {
    if (heading === NO_PATH || entered.has(start)) return [];
    const path = [start];
    for (const cell of path) {
      if (next.has(cell)) path.push(next.get(cell) as number);
      next.delete(cell);
    }
    return [path];
  });
  for (const inLoop of next.keys()) broken(inLoop);
  return pathEntries(size, paths);
}
