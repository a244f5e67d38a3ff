import type { Mark, Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { startingMarks } from '../genres/puzzles.js';

export type Change = readonly [cell: number, mark: Mark];

export const COMMANDS = ['try', 'keep', 'drop', 'restart'] as const;

/** One undo step: some cells change, a trial is begun, kept or dropped, or the board is cleared. */
export type Move = readonly Change[] | (typeof COMMANDS)[number];

export const MAX_TRIALS = 9;

/** What the player sees after some moves. */
export interface Standing {
  readonly marks: Marks;
  /** For each cell, how many trials were open when it was last changed. */
  readonly depths: Uint8Array;
  /** The first cell changed in each open trial, outermost first. */
  readonly trials: readonly (number | undefined)[];
}

/** The standing before any move, then after each. Its arrays are reused: copy what you keep. */
export function* replay(puzzle: Puzzle, moves: readonly Move[]): Iterable<Standing> {
  const marks = startingMarks(puzzle);
  const depths = new Uint8Array(marks.length);
  const trials: (number | undefined)[] = [];
  const bookmarks: { marks: Marks; depths: Uint8Array }[] = [];
  const standing = { marks, depths, trials };
  yield standing;
  for (const move of moves) {
    if (move === 'try') {
      bookmarks.push({ marks: marks.slice(), depths: depths.slice() });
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
    } else if (move === 'restart') {
      bookmarks.length = trials.length = 0;
      marks.set(startingMarks(puzzle));
      depths.fill(0);
    } else {
      for (const [cell, mark] of move) {
        marks[cell] = mark;
        depths[cell] = trials.length;
        if (trials.length > 0) trials[trials.length - 1] ??= cell;
      }
    }
    yield standing;
  }
}

export function standingAfter(puzzle: Puzzle, moves: readonly Move[]): Standing {
  return [...replay(puzzle, moves)][moves.length];
}
