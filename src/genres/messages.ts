import { catalogue } from '../board/catalogue.js';

export const say = catalogue('genres', {
  unknown: (id: string, ids: readonly string[]) =>
    `the genre "${id}" is not supported; the genres are ${ids.join(', ')}`,
  notAPuzzle: 'a puzzle is an object with genre, width, height and clues; readPuzzle makes one',
  noGenre: 'the puzzle has no genre',
  badSize: "the puzzle's width and height must be numbers",
  badClues: (cells: number) => `the puzzle's clues must be a list of ${cells} entries, one a cell`,
  badClue: (place: string, genre: string) =>
    `the entry for ${place} is neither null nor a ${genre} clue`,
  badReadings: "the puzzle's readings must be a list",
  unknownReading: (genre: string, reading: string) => `${genre} has no reading ${reading}`,
  notText: (field: string) => `the puzzle's ${field} must be text`,
});
