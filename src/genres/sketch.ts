import { OPEN, SHADED, WHITE, type Marks } from '../board/marks.js';
import type { Clue, Puzzle } from '../board/puzzle.js';
import { genreById } from './index.js';
import { startingMarks } from './puzzles.js';

const MARKS: Record<string, number> = { '#': SHADED, '.': WHITE, _: OPEN };

function wordsOf(section: string): string[][] {
  return section.split('/').map((row) => row.trim().split(/\s+/));
}

/**
 * A board such as `1,? # _ / . . #`: `#` shaded, `.` white, `_` open, anything else a clue. A clue
 * that the solver decides may carry its mark, as in `3#`. Each layer that is not in the cells adds
 * a section after a `|`.
 */
export function sketch(
  genre: string,
  text: string,
  readings?: string[],
): { puzzle: Puzzle; marks: Marks } {
  const { layers, spelling } = genreById(genre);
  const [rows, ...sections] = text.split('|').map(wordsOf);
  const words = rows.flat();
  const size = { width: rows[0].length, height: rows.length };
  const clueOf = (word: string): Clue | null => {
    const typed = word.replace(/[#._]$/, '');
    if (!/^[\d?,]+$/.test(typed)) return spelling.readText(typed) ?? null;
    return typed.split(',').map((value) => (value === '?' ? value : Number(value)));
  };
  const puzzle: Puzzle = Object.assign(
    { genre, ...size, clues: words.map(clueOf), ...(readings && { readings }) },
    ...layers
      .filter((layer) => layer.readSketch)
      .map((layer, index) => layer.readSketch?.(sections[index], size)),
  );
  const marks = startingMarks(puzzle).map((given, cell) => MARKS[words[cell].slice(-1)] || given);
  return { puzzle, marks };
}
