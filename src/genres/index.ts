import { ShadewrightError } from '../board/errors.js';
import type { Genre } from './genre.js';
import { kurotto } from './kurotto/index.js';
import { nurimisaki } from './nurimisaki/index.js';
import { tapa } from './tapa/index.js';

export const GENRES: readonly Genre[] = [tapa, kurotto, nurimisaki];

export function genreById(id: string): Genre {
  const genre = GENRES.find((candidate) => candidate.id === id);
  if (genre) return genre;
  const supported = GENRES.map((candidate) => candidate.id).join(', ');
  throw new ShadewrightError(
    'unknown-genre',
    `the genre "${id}" is not supported; the genres are ${supported}`,
  );
}
