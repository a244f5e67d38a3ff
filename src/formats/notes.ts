import type { Puzzle } from '../board/puzzle.js';
import { variantId } from './format.js';

/** What a puzzle carries besides its board. */
export type Notes = Pick<Puzzle, 'title' | 'author' | 'readings' | 'variant'>;

const LABELLED = /^(genre|title|author|reading|variant|by)\s*[:：]\s*(.*)$/is;

/** Splits a line such as `Title: Spiral`. The label comes in lower case. */
export function labelled(line: string): { label: string; value: string } | undefined {
  const match = LABELLED.exec(line.trim());
  return match ? { label: match[1].toLowerCase(), value: match[2] } : undefined;
}

export function flattened(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}

/** Labelled lines, for formats that have room for free text but no field. */
export function noteLines({ title, author, readings = [], variant }: Notes): string[] {
  return [
    ...(title ? [`Title: ${flattened(title)}`] : []),
    ...(author ? [`Author: ${flattened(author)}`] : []),
    ...readings.map((id) => `Reading: ${id}`),
    ...(variant === undefined ? [] : [`Variant: ${variantId(variant)}`.trimEnd()]),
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
  const [genre, title, variant] = ['genre', 'title', 'variant'].map((label) => values.get(label));
  const author = values.get('author') ?? values.get('by');
  return { genre, title, author, readings, variant, rest };
}

/** Adds the notes that say something. */
export function withNotes(puzzle: Puzzle, notes: Notes): Puzzle {
  const { title, author, readings = [], variant } = notes;
  return {
    ...puzzle,
    ...(readings.length > 0 && { readings: [...new Set(readings)] }),
    ...(variant !== undefined && { variant: variantId(variant) }),
    ...(title && { title }),
    ...(author && { author }),
  };
}
