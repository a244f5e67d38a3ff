import type { Puzzle } from '../../board/puzzle.js';
import { genreById } from '../../genres/index.js';
import { t } from '../shell/phrases.js';

/** Its title, or else its genre and size. */
export function puzzleName({ title, genre, width, height }: Puzzle): string {
  return title || `${t(genreById(genre).wording.name)} ${width}×${height}`;
}
