import type { Breach } from '../../board/checker.js';
import { windows } from '../../board/geometry.js';
import { opposite, SHADED, type Colour, type Marks } from '../../board/marks.js';
import { placedClues, type Puzzle } from '../../board/puzzle.js';
import { regions } from '../../board/regions.js';

export function* shadedClues(puzzle: Puzzle, marks: Marks): Iterable<Breach> {
  for (const { cell } of placedClues(puzzle)) {
    if (marks[cell] === SHADED) yield { rule: 'clue-shaded', cells: [cell] };
  }
}

export function* solidWindows(puzzle: Puzzle, marks: Marks, colour: Colour): Iterable<Breach> {
  const rule = colour === SHADED ? 'shaded-2x2' : 'white-2x2';
  for (const cells of windows(puzzle)) {
    if (cells.every((cell) => marks[cell] === colour)) yield { rule, cells };
  }
}

/** Each group of `colour` that can no longer join the largest one. */
export function* cutOffGroups(puzzle: Puzzle, marks: Marks, colour: Colour): Iterable<Breach> {
  const rule = colour === SHADED ? 'shaded-split' : 'white-split';
  const groups = regions(puzzle, (cell) => marks[cell] !== opposite(colour))
    .map((region) => region.filter((cell) => marks[cell] === colour))
    .filter((group) => group.length > 0)
    .sort((a, b) => b.length - a.length);
  for (const cells of groups.slice(1)) yield { rule, cells };
}
