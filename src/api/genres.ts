import type { Language } from '../board/language.js';
import { GENRES } from '../genres/all.js';
import { genreInfo, type GenreInfo } from './genre-info.js';
import { optionsOf, validateLanguage } from './options.js';

export interface GenresOptions {
  /** The language of the names and rules. English by default. */
  readonly lang?: Language;
}

/** Every genre, with its rules, rungs and techniques. */
export function genres(options?: GenresOptions): GenreInfo[] {
  const lang = validateLanguage(optionsOf(options).lang);
  return GENRES.map((genre) => genreInfo(genre, lang));
}
