import type { Grid, Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { figureSvg } from '../draw/figure.js';
import { fromGrid } from '../genres/puzzles.js';
import { validatePuzzle } from '../genres/validate.js';

export interface RenderOptions {
  /** An answer, or a board part-way there, to draw on the puzzle. */
  readonly grid?: Grid | null;
}

/** Checks a drawing call's arguments. */
export function boardToDraw(puzzle: Puzzle, { grid }: RenderOptions): [Puzzle, Marks | undefined] {
  const valid = validatePuzzle(puzzle);
  return [valid, grid ? fromGrid(valid, grid) : undefined];
}

/** Draws a puzzle, under its title and author, as the text of an SVG file. */
export function renderSvg(puzzle: Puzzle, options: RenderOptions = {}): string {
  return figureSvg(...boardToDraw(puzzle, options));
}
