import { refuse } from '../board/errors.js';
import { cellName } from '../board/geometry.js';
import { OPEN, SHADED, WHITE, type Mark, type Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { genreById } from '../genres/index.js';
import { fromGrid, startingMarks } from '../genres/puzzles.js';
import { pieceIn } from './find.js';
import { quoted } from './format.js';
import { parseJson } from './json.js';
import { assertFound } from './piece.js';
import { readPiece } from './read.js';
import { EMPTY_MARK } from './table-shape.js';
import { readTable } from './table.js';
import { SHADED_MARK } from './text.js';

const OPEN_MARK = /^[?_]?$/;
const WHITE_MARK = /^[+o□]$/i;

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
    if (Array.isArray(grid) && grid.every((row) => typeof row === 'string'))
      return fromGrid(puzzle, grid);
  }
  if (kind === 'grid') return readMarkGrid(text, puzzle);
  const saved = readPiece(piece, { genre: puzzle.genre });
  if (fingerprint(saved.puzzle) !== fingerprint(puzzle)) refuse('the answer is for another puzzle');
  return saved.marks ?? startingMarks(puzzle);
}

function fingerprint({ genre, width, clues }: Puzzle): string {
  return JSON.stringify([genre, width, clues.map((clue) => clue?.toSorted())]);
}

function readMarkGrid(text: string, puzzle: Puzzle): Marks {
  if (text.trim() === '') refuse('the answer is empty');
  const { words } = readTable(text, puzzle);
  const { spelling } = genreById(puzzle.genre);
  const binary = words.every((word) => word === '0' || word === '1');
  return Uint8Array.from(words, (word, cell): Mark => {
    if (binary) return word === '1' ? SHADED : WHITE;
    if (SHADED_MARK.test(word)) return SHADED;
    if (OPEN_MARK.test(word)) return puzzle.clues[cell] ? WHITE : OPEN;
    if (EMPTY_MARK.test(word) || WHITE_MARK.test(word)) return WHITE;
    if (puzzle.clues[cell] && spelling.readText(word)) return WHITE;
    refuse(`${quoted(word)} at ${cellName(puzzle, cell)} of the answer is not one of # . ?`);
  });
}
