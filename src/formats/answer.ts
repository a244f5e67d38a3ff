import { refuse, ShadewrightError } from '../board/errors.js';
import { cellName } from '../board/geometry.js';
import { OPEN, SHADED, WHITE, type Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { identityOf } from '../genres/identity.js';
import { genreById } from '../genres/index.js';
import { fromGrid, startingMarks } from '../genres/puzzles.js';
import { stoneColour } from '../layers/stones/index.js';
import { pieceIn } from './find.js';
import { quoted } from './format.js';
import { say } from './grid/messages.js';
import { splitSize } from './grid/size-line.js';
import { EMPTY_MARK, fitRows } from './grid/table-shape.js';
import { scanText } from './grid/table.js';
import { SHADED_MARK } from './grid/words.js';
import { parseJson } from './json.js';
import { assertFound, type Found } from './piece.js';
import { readPiece } from './read.js';

const OPEN_MARK = /^[?_]?$/;
const WHITE_MARK = /^[+o□]$/i;
/** Published answers name each tetromino by its shape. */
const SHAPE_LETTER = /^[LITS]$/i;
const CLUE_AND_MARK = /^(?:\d+|\?)([#+._])$/;
/** A row of the board that `solve` draws with borders, tubes or stones. */
const DRAWN_ROW = /^[\s\d?#._|()-]+$/;

/**
 * Reads a solver's board for `puzzle`: a grid of marks, typed or from a spreadsheet; what `solve`
 * prints; or any format that holds the same puzzle with marks.
 */
export function readAnswer(text: string, puzzle: Puzzle): Marks {
  const piece = pieceIn(text);
  assertFound(piece);
  const { kind } = piece;
  if (kind === 'json' || /^\s*\[\s*"/.test(text)) {
    const data = parseJson(text) as { solution?: unknown };
    const grid = Array.isArray(data) ? data : data.solution;
    if (Array.isArray(grid) && grid.every((row) => typeof row === 'string')) {
      return fromGrid(puzzle, grid);
    }
  }
  if (kind !== 'grid') return savedMarks(piece, puzzle) ?? refuse(say.otherPuzzle);
  try {
    return readMarkGrid(text, puzzle);
  } catch (error) {
    // The text form of a puzzle with rooms or tubes is more than a grid of marks.
    try {
      return savedMarks(piece, puzzle) ?? refuse(say.otherPuzzle);
    } catch (second) {
      throw second instanceof ShadewrightError ? error : second;
    }
  }
}

function savedMarks(piece: Found, puzzle: Puzzle): Marks | undefined {
  const saved = readPiece(piece, { genre: puzzle.genre });
  if (boardOf(saved.puzzle) !== boardOf(puzzle)) return undefined;
  return saved.marks ?? startingMarks(puzzle);
}

/** The order of a list's numbers makes no other puzzle. */
function boardOf(puzzle: Puzzle): string {
  const clues = puzzle.clues.map((clue) => clue?.toSorted() ?? null);
  return identityOf({ ...puzzle, clues, readings: [] });
}

function readMarkGrid(text: string, puzzle: Puzzle): Marks {
  if (text.trim() === '') refuse(say.emptyAnswer);
  const { spelling, marksWhite } = genreById(puzzle.genre);
  const words = drawnWords(text, puzzle) ?? gridWords(text, puzzle, marksWhite);
  const given = startingMarks(puzzle);
  const binary = words.every((word) => word === '0' || word === '1');
  return Uint8Array.from(words, (typed, cell): number => {
    if (binary) return typed === '1' ? SHADED : WHITE;
    const word = (puzzle.clues[cell] && CLUE_AND_MARK.exec(typed)?.[1]) || typed;
    if (SHADED_MARK.test(word) || (puzzle.borders && SHAPE_LETTER.test(word))) return SHADED;
    if (OPEN_MARK.test(word)) return given[cell] || OPEN;
    if (EMPTY_MARK.test(word) || WHITE_MARK.test(word)) return WHITE;
    const clue = spelling.readText(word.replace(/^\((.)\)$/, '$1'));
    if (clue && marksWhite) return stoneColour(clue);
    if (clue && puzzle.clues[cell]) return WHITE;
    refuse(say.notAMark(quoted(typed), cellName(puzzle, cell)));
  });
}

function gridWords(text: string, puzzle: Puzzle, hasStones: boolean): readonly string[] {
  const { rows, underTitle } = scanText(text, hasStones || Boolean(puzzle.borders));
  const { stated = puzzle, body } = splitSize(rows, { expected: puzzle }, []);
  const { width, height, words } = fitRows(body, { size: stated, underTitle }, []);
  if (width === puzzle.width && height === puzzle.height) return words;
  refuse(say.wrongSize(height, width, puzzle.height, puzzle.width));
}

function drawnWords(text: string, { width, height, rowClues }: Puzzle): string[] | undefined {
  if (!/\([#._]\)|\+-/.test(text)) return undefined;
  const rows = text
    .split(/[\r\n]+/, 4 * height + 100)
    .filter((line) => line.length < 20 * (width + 1) && DRAWN_ROW.test(line))
    .map((line) => line.match(rowClues ? /[#._]/g : /(?:\d+|\?)[#._]?|[#._]/g) ?? [])
    .filter((signs) => signs.length > 0);
  const isBoard = rows.length === height && rows.every((signs) => signs.length === width);
  return isBoard ? rows.flat() : undefined;
}
