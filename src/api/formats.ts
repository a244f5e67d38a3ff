import { ShadewrightError } from '../board/errors.js';
import { toGrid, type Grid } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import {
  WRITABLE_FORMATS,
  type Format,
  type ReadOptions,
  type WritableFormat,
} from '../formats/format.js';
import { readPuzzle as read } from '../formats/read.js';
import { checksAnswer, lossesIn, writePuzzle as write } from '../formats/write.js';
import { fromGrid } from '../genres/puzzles.js';
import { validatePuzzle } from '../genres/validate.js';
import type { Limits } from './limits.js';
import { oneOf } from './options.js';
import { solve } from './solve.js';

export interface ReadResult {
  readonly puzzle: Puzzle;
  /** A solver's progress, when the text holds any. */
  readonly marks?: Grid;
  /** What was dropped or looked damaged, a line each. */
  readonly warnings: readonly string[];
  /** The format that the text was found to be in. */
  readonly format: Format;
}

/** The limits bound the search for the answer that a Penpa+ link checks against. */
export interface WriteOptions extends Limits {
  /** A solver's progress, which pzprv3, text and JSON keep. */
  readonly marks?: Grid;
  /** The answer for a Penpa+ link to check against. Without it, the puzzle is solved first. */
  readonly solution?: Grid;
}

export interface WriteResult {
  /** Without a final line break. */
  readonly text: string;
  /** What the format could not hold, a line each. */
  readonly warnings: readonly string[];
}

const NO_CHECK = {
  multiple: 'the puzzle has several answers',
  none: 'the puzzle has no answer',
  unknown: 'the search stopped before an answer was proved unique',
};

/**
 * Reads one puzzle from a puzz.link or Penpa+ link, a pzprv3 file, a typed or spreadsheet grid, or
 * JSON. Throws `genre-needed` if neither the text nor `options.genre` names the genre.
 */
export function readPuzzle(text: string, options: ReadOptions = {}): ReadResult {
  if (typeof text !== 'string')
    throw new ShadewrightError('bad-input', 'the text to read must be a string');
  if (typeof (options.genre ?? '') !== 'string' || !Array.isArray(options.readings ?? [])) {
    throw new ShadewrightError('bad-option', 'genre must be a string, and readings a list');
  }
  const { marks, warnings, ...parsed } = read(text, options);
  return {
    ...parsed,
    warnings: warnings.map(({ en }) => en),
    ...(marks && { marks: toGrid(parsed.puzzle, marks) }),
  };
}

/** Writes a puzzle in a format that `readPuzzle` reads back. */
export function writePuzzle(
  puzzle: Puzzle,
  format: WritableFormat,
  options: WriteOptions = {},
): WriteResult {
  validatePuzzle(puzzle);
  oneOf('the format', WRITABLE_FORMATS, format);
  const marks = options.marks && fromGrid(puzzle, options.marks);
  const warnings = lossesIn(puzzle, format, { marks }).map(({ en }) => en);
  let solution = options.solution;
  if (!solution && checksAnswer(format)) {
    const found = solve(puzzle, options);
    if (found.status === 'unique') solution = found.solution ?? undefined;
    else warnings.push(`${NO_CHECK[found.status]}, so the link has no answer check`);
  }
  const text = write(puzzle, format, { marks, solution: solution && fromGrid(puzzle, solution) });
  return { text, warnings };
}
