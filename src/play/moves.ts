import { OPEN, type Mark, type Marks } from '../board/marks.js';
import { placeOf, type Note, type NoteEdit, type Notes } from './notes.js';

export type Marking = readonly [cell: number, mark: Mark];

export const COMMANDS = ['try', 'keep', 'drop', 'restart'] as const;

export type Command = (typeof COMMANDS)[number];

/** Notes written or rubbed out, and any marks that came with them. */
export interface Edits {
  readonly marks: readonly Marking[];
  readonly notes: readonly NoteEdit[];
}

/** One undo step: marks or notes change, a trial is begun, kept or dropped, or the board is cleared. */
export type GameMove = readonly Marking[] | Edits | Command;

export const MAX_TRIALS = 9;

/** What the player sees after some moves. */
export interface Standing {
  readonly marks: Marks;
  readonly notes: Notes;
  /** For each cell, how many trials were open when it was last changed. */
  readonly depths: Uint8Array;
  /** The first cell changed in each open trial, outermost first. */
  readonly trials: readonly (number | undefined)[];
}

export function editsOf(move: GameMove): Edits {
  if (typeof move === 'string') return { marks: [], notes: [] };
  return 'notes' in move ? move : { marks: move, notes: [] };
}

/**
 * The standing before any move, then after each. No move changes a cell that `start` gives.
 * The standing is reused: copy what you keep.
 */
export function* replay(start: Marks, moves: readonly GameMove[]): Iterable<Standing> {
  const marks = start.slice();
  const depths = new Uint8Array(marks.length);
  const trials: (number | undefined)[] = [];
  const standing = { marks, depths, trials, notes: new Map<string, Note>() };
  const bookmarks: Omit<typeof standing, 'trials'>[] = [];
  yield standing;
  for (const move of moves) {
    if (move === 'try') {
      const notes = new Map(standing.notes);
      bookmarks.push({ marks: marks.slice(), depths: depths.slice(), notes });
      trials.push(undefined);
    } else if (move === 'keep') {
      bookmarks.pop();
      const first = trials.pop();
      if (trials.length > 0) trials[trials.length - 1] ??= first;
      depths.set(depths.map((depth) => Math.min(depth, trials.length)));
    } else if (move === 'drop') {
      const bookmark = bookmarks.pop() ?? standing;
      trials.pop();
      marks.set(bookmark.marks);
      depths.set(bookmark.depths);
      standing.notes = bookmark.notes;
    } else if (move === 'restart') {
      bookmarks.length = trials.length = 0;
      marks.set(start);
      depths.fill(0);
      standing.notes.clear();
    } else {
      const edits = editsOf(move);
      for (const [cell, mark] of edits.marks) {
        if (start[cell] !== OPEN) continue;
        marks[cell] = mark;
        depths[cell] = trials.length;
        if (trials.length > 0) trials[trials.length - 1] ??= cell;
      }
      for (const { cells, kind } of edits.notes) {
        if (kind) standing.notes.set(placeOf(cells), { cells, kind });
        else standing.notes.delete(placeOf(cells));
      }
    }
    yield standing;
  }
}

export function standingAfter(start: Marks, moves: readonly GameMove[]): Standing {
  return [...replay(start, moves)][moves.length];
}

/** The markings that turn one board into another. */
export function markingsBetween(before: Marks, after: Marks): Marking[] {
  const markings: Marking[] = [];
  after.forEach((mark, cell) => mark !== before[cell] && markings.push([cell, mark as Mark]));
  return markings;
}
