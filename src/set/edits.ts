import type { Clue, Puzzle } from '../board/puzzle.js';

/** A clue to write in a cell, or `null` to empty it. */
export interface Edit {
  readonly cell: number;
  readonly clue: Clue | null;
}

export function withEdits(puzzle: Puzzle, edits: readonly Edit[]): Puzzle {
  const clues = [...puzzle.clues];
  for (const { cell, clue } of edits) clues[cell] = clue;
  return { ...puzzle, clues };
}
