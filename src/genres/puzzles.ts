// What can be done with a puzzle of any genre, by asking its layers.
import { cellCount, type Size } from '../board/geometry.js';
import { readGridMarks, type Grid, type Marks } from '../board/marks.js';
import { orientedSize, type Orientation } from '../board/orientation.js';
import type { Clue, Puzzle } from '../board/puzzle.js';
import type { SubjectType } from '../board/subject.js';
import type { SubjectGuide } from '../parts/layer.js';
import { genreById } from './index.js';

export function emptyPuzzle(genre: string, { width, height }: Size): Puzzle {
  const { id, layers } = genreById(genre);
  const clues = new Array<Clue | null>(width * height).fill(null);
  const bare: Puzzle = { genre: id, width, height, clues };
  return Object.assign(bare, ...layers.map((layer) => layer.empty(bare)));
}

export function orientedPuzzle(puzzle: Puzzle, orientation: Orientation): Puzzle {
  const turned = genreById(puzzle.genre).layers.map((layer) => layer.oriented(puzzle, orientation));
  return Object.assign({ ...puzzle, ...orientedSize(puzzle, orientation) }, ...turned);
}

/** The board before the first move. The cells that it decides are not the solver's to change. */
export function startingMarks(puzzle: Puzzle): Marks {
  const marks = new Uint8Array(cellCount(puzzle));
  for (const { givens } of genreById(puzzle.genre).layers) givens?.give(puzzle, marks);
  return marks;
}

/** Reads a grid laid over `puzzle`. A given cell that is left open has its given colour. */
export function fromGrid(puzzle: Puzzle, grid: Grid): Marks {
  const given = startingMarks(puzzle);
  return readGridMarks(puzzle, grid).map((mark, cell) => mark || given[cell]);
}

export function guideTo({ genre }: Puzzle, type: SubjectType): SubjectGuide {
  const guide = genreById(genre).subjects[type];
  if (!guide) throw new Error(`${genre} has no layer that knows a ${type}`);
  return guide;
}
