import type { Checker } from '../../src/board/checker.js';
import { OPEN, opposite, withMoves, type Marks, type Move } from '../../src/board/marks.js';
import type { Puzzle } from '../../src/board/puzzle.js';
import { isSameSubject, type Subject } from '../../src/board/subject.js';
import type { Step } from '../../src/explain/types.js';
import { genreById } from '../../src/genres/index.js';
import { bruteForce } from '../../src/reference/brute-force.js';

/** Whether the plain rules can be met knowing only the cited cells and clues, and `extra`. */
function canBeMet(puzzle: Puzzle, marks: Marks, { because, clues }: Step, extra: readonly Move[]) {
  const isRead = (clue: Subject) => clues.some((other) => isSameSubject(clue, other));
  const cited = new Set(because);
  const checker: Checker = function* (_, board) {
    for (const breach of genreById(puzzle.genre).checker(puzzle, board)) {
      if (breach.clues?.every(isRead) ?? true) yield breach;
    }
  };
  const from = withMoves(
    marks.map((mark, cell) => (cited.has(cell) ? mark : OPEN)),
    extra,
  );
  return bruteForce(puzzle, checker, { from, limit: 1 }).count > 0;
}

/** The texts of the steps, at any depth, that do not follow from what they cite. */
export function unsound(puzzle: Puzzle, start: Marks, steps: readonly Step[]): string[] {
  const faults: string[] = [];
  let marks = start;
  for (const step of steps) {
    const { technique, because, cells, chain, cases = [] } = step;
    const denials = cells.map(({ cell, colour }) => [{ cell, colour: opposite(colour) }]);
    const attempts = { suppose: [], contradiction: [[]] }[technique] ?? denials;
    if (
      because.some((cell) => marks[cell] === OPEN) ||
      cells.some(({ cell }) => marks[cell] !== OPEN) ||
      attempts.some((extra) => canBeMet(puzzle, marks, step, extra))
    ) {
      faults.push(step.text.en);
    }
    for (const inner of chain ? [chain] : cases) faults.push(...unsound(puzzle, marks, inner));
    marks = withMoves(marks, cells);
  }
  return faults;
}
