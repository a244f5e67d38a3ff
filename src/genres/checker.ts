import type { Breach, Checker } from '../board/checker.js';
import { OPEN, opposite, type Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { cellSubject } from '../board/subject.js';

/** As much of a layer's `Givens` as a plain check may know. */
interface Given {
  readonly rule: string;
  give(puzzle: Puzzle, marks: Marks): void;
}

function* changedGivens({ rule, give }: Given, puzzle: Puzzle, marks: Marks): Iterable<Breach> {
  const given = new Uint8Array(marks.length);
  give(puzzle, given);
  for (let cell = 0; cell < marks.length; cell++) {
    if (given[cell] === OPEN || marks[cell] !== opposite(given[cell])) continue;
    yield { rule, cells: [cell], clues: [cellSubject(cell)] };
  }
}

/** A whole genre's plain rules. */
export function checkerOf(givens: readonly Given[], checks: readonly Checker[]): Checker {
  return function* (puzzle, marks) {
    for (const given of givens) yield* changedGivens(given, puzzle, marks);
    for (const check of checks) yield* check(puzzle, marks);
  };
}
