import { fromGrid, type Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';

/** Reads a solver's board for `puzzle`. */
export function readAnswer(text: string, puzzle: Puzzle): Marks {
  return fromGrid(puzzle, text.trim().split(/\s+/));
}
