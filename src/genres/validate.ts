import { refuse } from '../board/errors.js';
import { assertSize, cellCount, cellName } from '../board/geometry.js';
import type { Clue, Puzzle } from '../board/puzzle.js';
import type { Genre } from './genre.js';
import { genreById } from './index.js';
import { say } from './messages.js';

/** Whether `value` has the form of one of the genre's clues. It may still be impossible to meet. */
export function isClue(genre: Genre, value: unknown): value is Clue {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    [...value].every((part) => part === '?' || (Number.isInteger(part) && part >= 0)) &&
    genre.spelling.isClue(value)
  );
}

/** Returns plain data as a puzzle, or throws an error that names what is wrong with it. */
export function validatePuzzle(data: unknown): Puzzle {
  if (typeof data !== 'object' || data === null) refuse(say.notAPuzzle);
  const puzzle = data as Puzzle;
  const { width, height, clues, readings = [] } = puzzle;
  if (typeof puzzle.genre !== 'string') refuse(say.noGenre);
  const genre = genreById(puzzle.genre);
  const { name } = genre.wording;
  if (typeof width !== 'number' || typeof height !== 'number') refuse(say.badSize);
  assertSize(puzzle);
  if (!Array.isArray(clues) || clues.length !== cellCount(puzzle)) {
    refuse(say.badClues(cellCount(puzzle)));
  }
  for (let cell = 0; cell < clues.length; cell++) {
    if (clues[cell] === null || isClue(genre, clues[cell])) continue;
    refuse(say.badClue(cellName(puzzle, cell), name));
  }
  for (const layer of genre.layers) layer.validate?.(puzzle);
  if (!Array.isArray(readings)) refuse(say.badReadings);
  for (const reading of readings) {
    if (genre.readings.some(({ id }) => id === reading)) continue;
    refuse(say.unknownReading(name, JSON.stringify(String(reading))));
  }
  for (const field of ['title', 'author'] as const) {
    if (!['string', 'undefined'].includes(typeof puzzle[field])) refuse(say.notText(field));
  }
  return puzzle.genre === genre.id ? puzzle : { ...puzzle, genre: genre.id };
}
