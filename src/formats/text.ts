import { OPEN, SHADED, WHITE, type Mark } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { genreById } from '../genres/index.js';
import { clueAt, markWord, progress } from './cells.js';
import { quoted, type Parsed, type ReadOptions, type WriteOptions } from './format.js';
import { chooseGenre, genreCalled, noteLines, readNotes, withNotes } from './notes.js';
import { alignedRows } from './rows.js';
import { EMPTY_MARK } from './table-shape.js';
import { readTable } from './table.js';

export const SHADED_MARK = /^[#x■█]$/i;

/** The headings of a janko.at listing. */
const PROBLEM = /^[ \t]*\[problem\][ \t]*$/im;
const AFTER_PROBLEM = /^[ \t]*\[(?:solution|moves|end)\]/im;

/** Reads a typed grid, or one saved from a spreadsheet. */
export function readGrid(text: string, options: ReadOptions): Parsed<string> {
  const [problem, ...others] = text.replace(PROBLEM, '').split(AFTER_PROBLEM, 2);
  const { width, height, words, above, below, warnings, format } = readTable(problem);
  const notes = readNotes([...above, ...below].map((line) => line.replace(/^(?:#+|\/\/)\s*/, '')));
  const stated = notes.genre ?? notes.rest.find(genreCalled);
  const genre = chooseGenre(stated, options.genre, above.join(' '));
  const unlabelled = notes.rest.filter((line) => line !== stated);
  const title = notes.title ?? unlabelled.shift();
  // A row whose only cell is a mistyped clue looks just like a title.
  if (format === 'csv' && title && !notes.title) {
    warnings.push(`${quoted(title)} is read as the title, not as a row`);
  }
  if (unlabelled.length > 0)
    warnings.push(`text beside the grid is dropped: ${quoted(unlabelled.join(' '))}`);
  if (others[0]?.trim()) warnings.push('what follows the problem is dropped');

  const size = { width, height };
  const marks = words.map(markOf);
  const clues = words.map((word, cell) =>
    marks[cell] === undefined ? clueAt(genre, size, cell, word) : null,
  );
  const puzzle = withNotes({ genre: genre.id, ...size, clues }, { ...notes, title });
  return { puzzle, ...progress(puzzle, (cell) => marks[cell] ?? OPEN), warnings, format };
}

export function writeGrid(puzzle: Puzzle, { marks }: WriteOptions): string {
  const { spelling, wording } = genreById(puzzle.genre);
  const words = puzzle.clues.map((clue, cell) =>
    clue ? spelling.writeText(clue) : markWord(marks?.[cell]),
  );
  const size = `${puzzle.height} ${puzzle.width}`;
  return [wording.name.en, ...noteLines(puzzle), size, ...alignedRows(words, puzzle.width)].join(
    '\n',
  );
}

function markOf(word: string): Mark | undefined {
  if (word === '' || EMPTY_MARK.test(word)) return OPEN;
  if (SHADED_MARK.test(word)) return SHADED;
  return word === markWord(WHITE) ? WHITE : undefined;
}
