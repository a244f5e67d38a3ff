import { filledWith, OPEN, opposite, SHADED, WHITE } from '../board/marks.js';
import type { Colour, Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { isAnswer } from '../solve/check.js';

const FILLS: readonly Colour[] = [WHITE, SHADED];

/** The answer that the board becomes when all its open cells take one colour, if there is one. */
export function completed(puzzle: Puzzle, marks: Marks, fills = FILLS): Marks | undefined {
  return fills.map((fill) => filledWith(marks, fill)).find((full) => isAnswer(puzzle, full));
}

/**
 * Whether to announce success unasked: the board is an answer, and either every cell is decided
 * or the player works in one colour alone. Anyone else may still be thinking.
 */
export function isFinished(puzzle: Puzzle, marks: Marks): boolean {
  if (!marks.includes(OPEN)) return isAnswer(puzzle, marks);
  const used = FILLS.filter((colour) =>
    marks.some((mark, cell) => mark === colour && !puzzle.clues[cell]),
  );
  return used.length === 1 && completed(puzzle, marks, [opposite(used[0])]) !== undefined;
}
