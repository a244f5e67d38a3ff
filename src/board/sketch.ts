import { OPEN, SHADED, WHITE, type Marks } from './marks.js';
import type { Puzzle } from './puzzle.js';

const MARKS: Record<string, number> = { '#': SHADED, '.': WHITE, _: OPEN };

/** A board such as `1,? # _ / . . #`: `#` shaded, `.` white, `_` open, anything else a clue. */
export function sketch(
  genre: string,
  text: string,
  readings?: string[],
): { puzzle: Puzzle; marks: Marks } {
  const rows = text.split('/').map((row) => row.trim().split(/\s+/));
  const tokens = rows.flat();
  const puzzle: Puzzle = {
    genre,
    width: rows[0].length,
    height: rows.length,
    clues: tokens.map((token) =>
      token in MARKS ? null : token.split(',').map((value) => (value === '?' ? '?' : +value)),
    ),
    ...(readings && { readings }),
  };
  return { puzzle, marks: Uint8Array.from(tokens, (token) => MARKS[token] ?? WHITE) };
}
