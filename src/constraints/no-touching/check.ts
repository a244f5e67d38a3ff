import type { Breach } from '../../board/checker.js';
import { SHADED, type Marks } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';

export function* touchingPairs({ width }: Puzzle, marks: Marks): Iterable<Breach> {
  const rule = 'shaded-touching';
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] !== SHADED) continue;
    if ((cell + 1) % width > 0 && marks[cell + 1] === SHADED)
      yield { rule, cells: [cell, cell + 1] };
    if (marks[cell + width] === SHADED) yield { rule, cells: [cell, cell + width] };
  }
}
