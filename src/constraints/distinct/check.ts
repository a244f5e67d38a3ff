import type { Breach } from '../../board/checker.js';
import { WHITE, type Marks } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { cellSubject } from '../../board/subject.js';

/** Each two white cells of a row or column that show one number. A `?` repeats nothing. */
export function* repeatedNumbers({ width, clues }: Puzzle, marks: Marks): Iterable<Breach> {
  for (let cell = 0; cell < marks.length; cell++) {
    const number = clues[cell]?.[0];
    if (marks[cell] !== WHITE || typeof number !== 'number') continue;
    const rowEnd = cell - (cell % width) + width;
    for (let line = 0; line < 2; line++) {
      const stride = line === 0 ? 1 : width;
      const end = line === 0 ? rowEnd : marks.length;
      for (let other = cell + stride; other < end; other += stride) {
        if (marks[other] !== WHITE || clues[other]?.[0] !== number) continue;
        const cells = [cell, other];
        yield { rule: 'number-repeated', cells, clues: cells.map(cellSubject) };
      }
    }
  }
}
