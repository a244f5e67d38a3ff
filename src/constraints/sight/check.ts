import { clueBreach, type Breach } from '../../board/checker.js';
import { OFF_BOARD, shift, SIDES, type Size } from '../../board/geometry.js';
import { SHADED, WHITE, type Marks } from '../../board/marks.js';
import { placedClues, type Clue, type Puzzle } from '../../board/puzzle.js';

/** How many cells are in view from `cell`, itself included, looking through those that are `clear`. */
function countInView(size: Size, cell: number, clear: (cell: number) => boolean): number {
  let count = 1;
  for (const side of SIDES) {
    let at = shift(size, cell, side);
    for (; at !== OFF_BOARD && clear(at); at = shift(size, at, side)) count++;
  }
  return count;
}

/** The number that each white cell of an answer would show. */
export function sightReader(size: Size, answer: Marks): (cell: number) => Clue {
  return (cell) => [countInView(size, cell, (at) => answer[at] === WHITE)];
}

export function* wrongViews(puzzle: Puzzle, marks: Marks): Iterable<Breach> {
  for (const { cell, clue } of placedClues(puzzle)) {
    const [number] = clue;
    if (number === '?') continue;
    if (countInView(puzzle, cell, (at) => marks[at] === WHITE) > number) {
      yield clueBreach('sees-too-many', cell);
    } else if (countInView(puzzle, cell, (at) => marks[at] !== SHADED) < number) {
      yield clueBreach('sees-too-few', cell);
    }
  }
}
