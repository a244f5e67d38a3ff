// A page or a command loads only the genres that it meets. The library loads them all, in `all.ts`.
import { ShadewrightError } from '../board/errors.js';
import type { Genre } from './genre.js';
import { GENRE_LIST, type GenreEntry } from './list.js';
import { say } from './messages.js';

const loaded = new Map<string, Genre>();

/** Thrown where a genre is needed before `loadGenre`. `withGenres` answers it. */
export class GenreNotLoaded extends Error {
  readonly genre: string;

  constructor(genre: string) {
    super(`the genre ${genre} is not loaded`);
    this.genre = genre;
  }
}

export function register(genre: Genre): Genre {
  loaded.set(genre.id, genre);
  return genre;
}

/** The genre with this id or alias. */
export function findEntry(name: string): GenreEntry | undefined {
  return GENRE_LIST.find(({ id, aliases }) => id === name || aliases?.includes(name));
}

/** The same, or a refusal that lists the genres. */
export function entryOf(name: string): GenreEntry {
  const entry = findEntry(name);
  if (entry) return entry;
  const ids = GENRE_LIST.map(({ id }) => id);
  throw new ShadewrightError('unknown-genre', say.unknown(name, ids));
}

/** A genre that has been loaded, by its id or an alias. */
export function genreById(name: string): Genre {
  const genre = loaded.get(name) ?? loaded.get(entryOf(name).id);
  if (genre) return genre;
  throw new GenreNotLoaded(name);
}

export async function loadGenre(name: string): Promise<Genre> {
  await entryOf(name).load();
  return genreById(name);
}

/**
 * For work that finds out its genre as it goes, such as reading a link. It is started again after
 * each genre that it asks for, so it must do no harm when cut short.
 */
export async function withGenres<T>(work: () => T | Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof GenreNotLoaded)) throw error;
      await loadGenre(error.genre);
    }
  }
}
