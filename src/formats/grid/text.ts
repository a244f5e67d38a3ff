import { refuse, ShadewrightError } from '../../board/errors.js';
import type { Size } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import type { Mark } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import type { Genre } from '../../genres/genre.js';
import { genreById } from '../../genres/index.js';
import { emptyPuzzle } from '../../genres/puzzles.js';
import { ownMarks, progress } from '../cells.js';
import { say as fileSay } from '../file-messages.js';
import { quoted, type Parsed, type ReadOptions, type WriteOptions } from '../format.js';
import { askForGenre, genreCalled, genreMentioned, genreNamed } from '../genre-names.js';
import type { Labels, Margins } from '../layers/codec.js';
import { codecsOf, tidied } from '../layers/index.js';
import { noteLines, readNotes, withNotes } from '../notes.js';
import { alignedRows } from '../rows.js';
import { say } from './messages.js';
import { sizeLine, splitSize } from './size-line.js';
import { halves, withoutSpareColumns } from './stacked.js';
import { fitRows, isEmpty, trimmed, type Row, type Table } from './table-shape.js';
import { headOf, scanText, type Sheet } from './table.js';
import { cellWord, readCell, splitMark, withMark } from './words.js';

/** The headings of a janko.at listing. */
const PROBLEM = /^[ \t]*\[problem\][ \t]*$/im;
const AFTER_PROBLEM = /^[ \t]*\[(?:solution|moves|end)\]/im;
const CITATION = /https?:\/\/|^source\s*[:：]/i;

/** What a genre's text has, in order. The marks go in its first grid. */
interface Layout {
  readonly margins?: Margins;
  readonly hasClues: boolean;
  readonly labels?: Labels;
}

function layoutOf(genre: Genre): Layout {
  const codecs = codecsOf(genre);
  return {
    margins: codecs.find(({ margins }) => margins)?.margins,
    hasClues: genre.spelling.shape !== 'none',
    labels: codecs.find(({ labels }) => labels)?.labels,
  };
}

/** Reads a typed grid, or one saved from a spreadsheet. */
export function readGrid(text: string, options: ReadOptions): Parsed {
  const [problem, after] = text.replace(PROBLEM, '').split(AFTER_PROBLEM, 2);
  const warnings: Phrase[] = [];
  const genre = genreOf(problem, options.genre, warnings);
  const layout = layoutOf(genre);
  const sheet = scanText(problem, genre.marksWhite || layout.labels?.lettered);
  const { board, made } = readBoard(sheet, genre, layout, warnings);

  const notes = readNotes([...sheet.above, ...sheet.below]);
  const unlabelled = notes.rest.filter((line) => genreCalled(line) !== genre.id);
  const titleAt = notes.title ? -1 : unlabelled.findIndex((line) => !CITATION.test(line));
  const [title = notes.title] = titleAt < 0 ? [] : unlabelled.splice(titleAt, 1);
  // A row whose only cell is a mistyped clue looks just like a title.
  if (sheet.format === 'csv' && title && !notes.title) warnings.push(say.asTitle(quoted(title)));
  if (unlabelled.length > 0) warnings.push(say.textDropped(quoted(unlabelled.join(' '))));
  if (after?.trim()) warnings.push(say.restDropped);
  const puzzle = withNotes(board, { ...notes, title });
  return { puzzle, ...progress(puzzle, made, warnings), warnings, format: sheet.format };
}

export function writeGrid(puzzle: Puzzle, { marks }: WriteOptions): string {
  const genre = genreById(puzzle.genre);
  const { margins, hasClues, labels } = layoutOf(genre);
  const made = ownMarks(puzzle, marks);
  const names = labels?.write(puzzle) ?? [];
  const grids = hasClues
    ? [puzzle.clues.map((clue, cell) => cellWord(genre, clue, made[cell])), names]
    : [names.map((name, cell) => withMark(name, made[cell]))];
  return [
    genre.wording.name.en,
    ...noteLines(puzzle),
    sizeLine(puzzle, grids.flat()),
    ...(margins?.write(puzzle) ?? []),
    ...grids.flatMap((words) => alignedRows(words, puzzle.width)),
  ].join('\n');
}

/** The genre that the text states, else the caller's, else the only one that its title mentions. */
function genreOf(text: string, given: string | undefined, warnings: Phrase[]): Genre {
  const { prose, above } = headOf(text);
  const notes = readNotes(prose);
  const stated = notes.genre ?? notes.rest.find(genreCalled) ?? given;
  if (stated !== undefined) return genreById(genreNamed(stated));
  const { title, rest } = readNotes(above.filter((line) => !CITATION.test(line)));
  const heading = [title ?? '', ...rest].find(genreMentioned) ?? '';
  const mention = genreMentioned([title, ...rest].join(' ')) && genreMentioned(heading);
  if (!mention) {
    // Text that holds no grid at all is refused as such.
    scanText(text, true);
    askForGenre();
  }
  const genre = genreById(mention.id);
  if (!mention.plain) warnings.push(fileSay.genreGuessed(genre.wording.name, quoted(heading)));
  return genre;
}

function readBoard(
  sheet: Sheet,
  genre: Genre,
  { margins, hasClues, labels }: Layout,
  warnings: Phrase[],
): { board: Puzzle; made: Mark[] } {
  const isDouble = hasClues && labels !== undefined;
  const spans = (height: number): number[] =>
    isDouble
      ? [2 * height, 2 * height + 1]
      : (margins?.lines ?? [0]).map((lines) => height + lines);
  const { stated, body } = splitSize(sheet.rows, isDouble || margins ? { spans } : {}, warnings);
  // Hitori's numbers fill the board as labels do, and no layer of it gives a cell's colour.
  const isFull = labels !== undefined || genre.layers.every(({ givens }) => !givens);
  let rows = isFull && !stated ? withoutSpareColumns(body) : body;
  if (isFull && !isDouble) {
    rows = rows.filter((row) => (stated || margins ? row.words.length > 0 : !isEmpty(row)));
  }
  const margin = margins?.split(trimmed(rows, isEmpty));
  const fit = (part: readonly Row[], size?: Size): Table =>
    fitRows(part, { size, underTitle: sheet.underTitle }, warnings);

  const [upper, lower] = isDouble
    ? halves(rows, sheet.underTitle, stated)
    : [margin?.cells ?? rows];
  const second = lower && fit(lower, stated);
  const first = fit(upper, second ?? stated);
  const size = { width: first.width, height: first.height };
  const cells = first.words.map((word) => (hasClues ? word : splitMark(word).word));
  const blank = { ...emptyPuzzle(genre.id, size), ...margin?.read(size) };
  const board = { ...blank, ...labels?.read(second?.words ?? cells, size, warnings) };
  if (!hasClues) {
    return { board: tidied(board), made: first.words.map((word) => splitMark(word).mark) };
  }
  return mindingZeros(cells, warnings, () => {
    const read = cells.map((word, cell) => readCell(genre, size, cell, word));
    const clues = read.map(({ clue }) => clue);
    return { board: tidied({ ...board, clues }), made: read.map(({ mark }) => mark) };
  });
}

/** Programs often write 0 for an empty cell, but in several genres it is a clue. */
function mindingZeros<Result>(words: string[], warnings: Phrase[], read: () => Result): Result {
  const zeros = words.filter((word) => word === '0').length;
  const isSuspect =
    zeros > 2 && 4 * zeros > words.length && words.every((word) => /^[\d?o]/i.test(word));
  if (!isSuspect) return read();
  try {
    warnings.push(say.zeros);
    return read();
  } catch (error) {
    if (error instanceof ShadewrightError) refuse(say.zeros);
    throw error;
  }
}
