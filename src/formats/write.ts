import { ShadewrightError } from '../board/errors.js';
import type { Puzzle } from '../board/puzzle.js';
import type { WritableFormat, WriteOptions } from './format.js';
import { writeLink } from './puzzlink.js';

const WRITERS: Partial<Record<WritableFormat, (puzzle: Puzzle, options: WriteOptions) => string>> =
  {
    puzzlink: writeLink,
  };

/** The puzzle as text, without a final line break. */
export function writePuzzle(
  puzzle: Puzzle,
  format: WritableFormat,
  options: WriteOptions = {},
): string {
  const write = WRITERS[format];
  if (!write) throw new ShadewrightError('bad-option', `the format "${format}" cannot be written`);
  return write(puzzle, options);
}
