import type { Breach } from '../../board/checker.js';
import { neighbours } from '../../board/geometry.js';
import { SHADED, WHITE, type Marks } from '../../board/marks.js';
import { placedClues, type Puzzle } from '../../board/puzzle.js';
import { flood } from '../../board/regions.js';
import { shadedClues } from '../common/plain-rules.js';

export function* checkKurotto(puzzle: Puzzle, marks: Marks): Iterable<Breach> {
  yield* shadedClues(puzzle, marks);
  for (const { cell, clue } of placedClues(puzzle)) {
    const [total] = clue;
    if (total === '?') continue;
    const sides = neighbours(puzzle, cell);
    const attached = flood(puzzle, sides, (at) => marks[at] === SHADED, total);
    const reachable = flood(puzzle, sides, (at) => marks[at] !== WHITE, total);
    if (attached.length > total) yield { rule: 'sum-too-large', cells: [cell] };
    if (reachable.length < total) yield { rule: 'sum-too-small', cells: [cell] };
  }
}
