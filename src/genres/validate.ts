import { refuse } from '../board/errors.js';
import { assertSize, cellCount, cellName } from '../board/geometry.js';
import type { Clue, Puzzle } from '../board/puzzle.js';
import type { Genre } from './genre.js';
import { genreById } from './index.js';

/** Whether `value` has the form of one of the genre's clues. It may still be impossible to meet. */
export function isClue(genre: Genre, value: unknown): value is Clue {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    [...value].every((part) => part === '?' || (Number.isInteger(part) && part >= 0)) &&
    genre.spelling.writeLinkToken(value) !== undefined
  );
}

/** Returns plain data as a puzzle, or throws an error that names what is wrong with it. */
export function validatePuzzle(data: unknown): Puzzle {
  if (typeof data !== 'object' || data === null) {
    refuse('a puzzle is an object with genre, width, height and clues; readPuzzle makes one');
  }
  const puzzle = data as Puzzle;
  const { width, height, clues, readings = [] } = puzzle;
  if (typeof puzzle.genre !== 'string') refuse('the puzzle has no genre');
  const genre = genreById(puzzle.genre);
  if (typeof width !== 'number' || typeof height !== 'number') {
    refuse("the puzzle's width and height must be numbers");
  }
  assertSize(puzzle);
  if (!Array.isArray(clues) || clues.length !== cellCount(puzzle)) {
    refuse(`the puzzle's clues must be a list of ${cellCount(puzzle)} entries, one a cell`);
  }
  for (let cell = 0; cell < clues.length; cell++) {
    if (clues[cell] === null || isClue(genre, clues[cell])) continue;
    refuse(
      `the entry for ${cellName(puzzle, cell)} is neither null nor a ${genre.wording.name.en} clue`,
    );
  }
  if (!Array.isArray(readings)) refuse("the puzzle's readings must be a list");
  for (const reading of readings) {
    if (genre.readings.some(({ id }) => id === reading)) continue;
    refuse(`${genre.wording.name.en} has no reading ${JSON.stringify(String(reading))}`);
  }
  for (const field of ['title', 'author'] as const) {
    if (!['string', 'undefined'].includes(typeof puzzle[field])) {
      refuse(`the puzzle's ${field} must be text`);
    }
  }
  return puzzle;
}
