import { refuse } from '../board/errors.js';
import { cellName, type Size } from '../board/geometry.js';
import { OPEN, SHADED, WHITE, type Mark, type Marks } from '../board/marks.js';
import type { Clue, Puzzle } from '../board/puzzle.js';
import type { Genre } from '../genres/genre.js';
import { startingMarks } from '../genres/puzzles.js';
import { quoted } from './format.js';

const MARK_WORDS: Record<number, string> = { [OPEN]: '.', [SHADED]: '#', [WHITE]: '+' };

/** The word for a cell without a clue, in pzprv3 and text grids alike. */
export function markWord(mark: number = OPEN): string {
  return MARK_WORDS[mark];
}

/** Reads a clue, or refuses it by name and place. `shown` is how the input spelt it. */
export function clueAt(genre: Genre, size: Size, cell: number, text: string, shown = text): Clue {
  return (
    genre.spelling.readText(text) ??
    refuse(`${quoted(shown)} at ${cellName(size, cell)} is not a ${genre.wording.name.en} clue`)
  );
}

/** The solver's marks outside the clue cells, or nothing if there are none. */
export function progress(puzzle: Puzzle, markAt: (cell: number) => Mark): { marks?: Marks } {
  const marks = startingMarks(puzzle).map((mark, cell) => mark || markAt(cell));
  return hasProgress(puzzle, marks) ? { marks } : {};
}

export function hasProgress(puzzle: Puzzle, marks: Marks | undefined): marks is Marks {
  return marks?.some((mark, cell) => mark !== OPEN && !puzzle.clues[cell]) ?? false;
}
