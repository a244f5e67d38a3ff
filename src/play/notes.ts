import { positionOf, type Size } from '../board/geometry.js';
import type { Crosses } from '../formats/format.js';

/** Notes on two cells. A cross stands on the side that they share. */
export const PAIR_NOTES = ['cross', 'alike', 'differ'] as const;

/** Notes on one cell. Each is a colour and a pattern. */
export const HIGHLIGHTS = ['amber', 'blue', 'pink'] as const;

export const NOTE_KINDS = [...PAIR_NOTES, ...HIGHLIGHTS] as const;

export type NoteKind = (typeof NOTE_KINDS)[number];

/** A player's reminder. No rule, hint or verdict ever reads one. */
export interface Note {
  /** One cell, or two with the lower first. */
  readonly cells: readonly number[];
  readonly kind: NoteKind;
}

/** Writes a note on some cells in place of any other. Without a kind, it rubs that out. */
export type NoteEdit = Pick<Note, 'cells'> & Partial<Note>;

/** By `placeOf` their cells. */
export type Notes = ReadonlyMap<string, Note>;

export const placeOf = (cells: readonly number[]): string => cells.join();

export function isHighlight(kind: NoteKind): boolean {
  return HIGHLIGHTS.some((highlight) => highlight === kind);
}

export function areSideBySide(size: Size, a: number, b: number): boolean {
  const [from, to] = [positionOf(size, a), positionOf(size, b)];
  return Math.abs(from.row - to.row) + Math.abs(from.col - to.col) === 1;
}

/** Writes `kind` at each place, or rubs them all out if the first already has it. */
export function toggled(
  notes: Notes,
  kind: NoteKind,
  places: readonly (readonly number[])[],
): NoteEdit[] {
  const sorted = places.map((cells) => cells.toSorted((a, b) => a - b));
  const rubs = sorted.length > 0 && notes.get(placeOf(sorted[0]))?.kind === kind;
  return sorted.map((cells) => (rubs ? { cells } : { cells, kind }));
}

/** The crosses, as the file formats carry them. */
export function crossesIn(notes: Notes): Crosses {
  return [...notes.values()].flatMap(({ cells: [a, b], kind }) =>
    kind === 'cross' ? [[a, b] as const] : [],
  );
}

export function notesOfCrosses(crosses: Crosses): Note[] {
  return crosses.map((cells) => ({ cells, kind: 'cross' }));
}
