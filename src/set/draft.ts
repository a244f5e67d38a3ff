import {
  assertSize,
  cellAt,
  OFF_BOARD,
  positionOf,
  type Offset,
  type Size,
} from '../board/geometry.js';
import { emptyPuzzle, placedClues, type Clue, type Puzzle } from '../board/puzzle.js';
import { orbit, type Symmetry } from '../board/symmetry.js';

const MOST_UNDO_STEPS = 500;
const PLACEHOLDER: Clue = ['?'];

/** A puzzle being set, with its history. Every edit returns a new draft. */
export interface Draft {
  readonly puzzle: Puzzle;
  readonly symmetry: Symmetry;
  readonly past: readonly Puzzle[];
  readonly future: readonly Puzzle[];
  /** More keys for the same place join one undo step, which leads back to `before`. */
  readonly typing?: Typing & { readonly before: Puzzle };
}

/** What is being typed: a cell's clue or a caption. */
interface Typing {
  readonly into: number | Caption;
  readonly text: string;
}

export type Caption = 'title' | 'author';

/** A clue to write in a cell, or `null` to empty it. */
export interface Change {
  readonly cell: number;
  readonly clue: Clue | null;
}

export function draftOf(puzzle: Puzzle, symmetry: Symmetry = 'none'): Draft {
  return { puzzle, symmetry, past: [], future: [] };
}

/** Moves on to `puzzle` as one undo step, or as part of the last if it goes on typing there. */
export function edited(draft: Draft, puzzle: Puzzle, typing?: Typing): Draft {
  const goesOn = typing !== undefined && typing.into === draft.typing?.into;
  const before = (goesOn && draft.typing?.before) || draft.puzzle;
  const earlier = draft.past.at(-1) === before ? draft.past.slice(0, -1) : draft.past;
  const next = { ...draft, typing: typing && { ...typing, before } };
  if (JSON.stringify(puzzle) === JSON.stringify(draft.puzzle)) return next;
  return { ...next, puzzle, past: [...earlier, before].slice(-MOST_UNDO_STEPS), future: [] };
}

/** The next key starts afresh. */
export function settled(draft: Draft): Draft {
  return draft.typing ? { ...draft, typing: undefined } : draft;
}

export function undone(draft: Draft): Draft {
  const { past, future, symmetry } = draft;
  const puzzle = past.at(-1);
  if (!puzzle) return draft;
  return { puzzle, symmetry, past: past.slice(0, -1), future: [...future, draft.puzzle] };
}

export function redone(draft: Draft): Draft {
  const { past, future, symmetry } = draft;
  const puzzle = future.at(-1);
  if (!puzzle) return draft;
  return { puzzle, symmetry, past: [...past, draft.puzzle], future: future.slice(0, -1) };
}

export function withChanges(puzzle: Puzzle, changes: readonly Change[]): Puzzle {
  const clues = [...puzzle.clues];
  for (const { cell, clue } of changes) clues[cell] = clue;
  return { ...puzzle, clues };
}

/** Writes a clue. Under a symmetry its empty partners get a `?`, and erasing takes them along. */
export function withPlaced({ puzzle, symmetry }: Draft, { cell, clue }: Change): Puzzle {
  const partners = orbit(puzzle, cell, symmetry).map((partner) => ({
    cell: partner,
    clue: clue && (puzzle.clues[partner] ?? PLACEHOLDER),
  }));
  return withChanges(puzzle, [...partners, { cell, clue }]);
}

export function captioned(draft: Draft, caption: Caption, text: string): Draft {
  const { title, author, ...rest } = { ...draft.puzzle, [caption]: text };
  const puzzle = { ...rest, ...(title && { title }), ...(author && { author }) };
  return edited(draft, puzzle, { into: caption, text });
}

/** The clues on a board of another size, moved by `offset`. Those past an edge are dropped. */
export function reframed(puzzle: Puzzle, size: Size, [down, right]: Offset = [0, 0]): Puzzle {
  assertSize(size);
  const changes = placedClues(puzzle).map(({ cell, clue }) => {
    const { row, col } = positionOf(puzzle, cell);
    return { cell: cellAt(size, { row: row + down, col: col + right }), clue };
  });
  const kept = changes.filter(({ cell }) => cell !== OFF_BOARD);
  return withChanges({ ...puzzle, ...emptyPuzzle(puzzle.genre, size) }, kept);
}
