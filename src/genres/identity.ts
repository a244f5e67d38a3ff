import type { Size } from '../board/geometry.js';
import type { Puzzle } from '../board/puzzle.js';
import { genreById } from './index.js';
import { emptyPuzzle } from './puzzles.js';

export interface Body {
  readonly puzzle: Puzzle;
  /** How many entries the text lacks; below 0 if it has too many. */
  readonly missing: number;
}

/** All that is printed on a puzzle, as the part of a link that follows the size. */
export function writeBody(puzzle: Puzzle): string {
  return genreById(puzzle.genre)
    .layers.map((layer) => layer.writeLink(puzzle))
    .join('');
}

export function readBody(genre: string, size: Size, body: string): Body {
  let puzzle = emptyPuzzle(genre, size);
  let [at, missing] = [0, 0];
  for (const layer of genreById(genre).layers) {
    const part = layer.readLink(body, at, size);
    puzzle = { ...puzzle, ...part.data };
    [at, missing] = [part.end, missing + part.missing];
  }
  return { puzzle, missing: missing - (body.length - at) };
}

/**
 * The same for two puzzles exactly when they are one puzzle, whatever their titles. Where puzz.link
 * has the genre, the part before any reading is the query of its link.
 */
export function identityOf(puzzle: Puzzle): string {
  const { genre, width, height, readings = [] } = puzzle;
  const under = readings.toSorted().map((id) => `&reading=${id}`);
  return `${genre}/${width}/${height}/${writeBody(puzzle)}${under.join('')}`;
}
