import { neighbours } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import { OPEN, SHADED, WHITE } from '../../board/marks.js';
import { flood } from '../../board/regions.js';
import type { Scene } from '../../parts/teaching.js';
import { circleName, listed } from '../../parts/words.js';

/** The number in the circle at `cell`, or NaN if there is none. */
export function totalAt({ puzzle }: Scene, cell: number): number {
  return Number(puzzle.clues[cell]?.[0]);
}

export function circleNames({ puzzle }: Scene, cells: readonly number[]): Phrase {
  return listed(cells.map((cell) => circleName(puzzle, cell)));
}

/** The shaded cells that already count for a circle. */
export function attachedTo({ puzzle, marks }: Scene, circle: number): number[] {
  return flood(puzzle, neighbours(puzzle, circle), (cell) => marks[cell] === SHADED);
}

/** The cells with `mark` that share a side with any of `cells`. */
export function bordering(
  { puzzle, marks }: Scene,
  cells: readonly number[],
  mark: number,
): number[] {
  const found = new Set<number>();
  for (const cell of cells) {
    for (const next of neighbours(puzzle, cell)) if (marks[next] === mark) found.add(next);
  }
  return [...found];
}

/** The open cells through which a circle's total can grow. */
export function exitsOf(scene: Scene, circle: number, attached: readonly number[]): number[] {
  return bordering(scene, [circle, ...attached], OPEN);
}

/** The cells that a circle can reach without crossing a white one, cut short past its total. */
export function roomOf(scene: Scene, circle: number): number[] {
  const { puzzle, marks } = scene;
  const admits = (cell: number): boolean => marks[cell] !== WHITE;
  return flood(puzzle, neighbours(puzzle, circle), admits, totalAt(scene, circle));
}
