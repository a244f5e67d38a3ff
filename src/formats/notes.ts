import { LANGUAGES } from '../board/language.js';
import { ShadewrightError } from '../board/errors.js';
import type { Puzzle } from '../board/puzzle.js';
import { GENRES } from '../genres/all.js';
import type { Genre } from '../genres/genre.js';
import { genreById } from '../genres/index.js';

/** What a puzzle carries besides its board. */
export type Notes = Pick<Puzzle, 'title' | 'author' | 'readings'>;

const LABELLED = /^(genre|title|author|reading|by)\s*[:：]\s*(.*)$/is;

/** Splits a line such as `Title: Spiral`. The label comes in lower case. */
export function labelled(line: string): { label: string; value: string } | undefined {
  const match = LABELLED.exec(line.trim());
  return match ? { label: match[1].toLowerCase(), value: match[2] } : undefined;
}

export function flattened(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}

/** Labelled lines, for formats that have room for free text but no field. */
export function noteLines({ title, author, readings = [] }: Notes): string[] {
  return [
    ...(title ? [`Title: ${flattened(title)}`] : []),
    ...(author ? [`Author: ${flattened(author)}`] : []),
    ...readings.map((id) => `Reading: ${id}`),
  ];
}

/** Reads back `noteLines`. `rest` is the other lines that are not blank. */
export function readNotes(lines: readonly string[]): Notes & { genre?: string; rest: string[] } {
  const values = new Map<string, string>();
  const readings: string[] = [];
  const rest: string[] = [];
  for (const line of lines) {
    const note = labelled(line);
    if (note?.label === 'reading') readings.push(note.value.toLowerCase());
    else if (note) values.set(note.label, note.value);
    else if (line.trim()) rest.push(line.trim());
  }
  const author = values.get('author') ?? values.get('by');
  return { genre: values.get('genre'), title: values.get('title'), author, readings, rest };
}

/** Adds the notes that say something. */
export function withNotes(puzzle: Puzzle, { title, author, readings = [] }: Notes): Puzzle {
  return {
    ...puzzle,
    ...(readings.length > 0 && { readings: [...new Set(readings)] }),
    ...(title && { title }),
    ...(author && { author }),
  };
}

function namesOf({ id, wording }: Genre): string[] {
  return [id, ...LANGUAGES.map((lang) => wording.name[lang].toLowerCase())];
}

/** The genre that `text` is the name of, in any language or letter case. */
export function genreCalled(text: string): Genre | undefined {
  return GENRES.find((genre) => namesOf(genre).includes(text.trim().toLowerCase()));
}

/** The genre that the input states, else the caller's, else the only one that `prose` mentions. */
export function chooseGenre(
  stated: string | undefined,
  given: string | undefined,
  prose: string,
): Genre {
  const name = stated ?? given;
  if (name !== undefined) return genreCalled(name) ?? genreById(name.slice(0, 40));
  const words = prose.toLowerCase().split(/[^\p{L}]+/u);
  const mentioned = GENRES.filter((genre) => namesOf(genre).some((word) => words.includes(word)));
  if (mentioned.length === 1) return mentioned[0];
  const ids = GENRES.map(({ id }) => id).join(', ');
  throw new ShadewrightError('genre-needed', `the puzzle does not state its genre (${ids})`);
}
