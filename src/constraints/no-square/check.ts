import type { Breach } from '../../board/checker.js';
import { SHADED, type Colour, type Marks } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';

export const squareRule = (colour: Colour): string =>
  colour === SHADED ? 'shaded-2x2' : 'white-2x2';

export function* solidSquares({ width }: Puzzle, marks: Marks, colour: Colour): Iterable<Breach> {
  for (let corner = 0; corner + width < marks.length; corner++) {
    if (marks[corner] !== colour || (corner + 1) % width === 0) continue;
    const cells = [corner, corner + 1, corner + width, corner + width + 1];
    if (cells.every((cell) => marks[cell] === colour)) yield { rule: squareRule(colour), cells };
  }
}
