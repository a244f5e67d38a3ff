import type { Marks } from '../board/marks.js';
import { placedClues, withClue, type Puzzle } from '../board/puzzle.js';
import { genreById } from '../genres/index.js';
import { Allowance } from './allowance.js';
import type { Edit } from './edits.js';

export interface Redundancy {
  /** Each of these, made alone, takes a clue or its number away and leaves the same one answer. */
  readonly spare: readonly Edit[];
  /** How many clues could not be judged within the budget. */
  readonly undecided: number;
}

/** The clues that a unique puzzle could do without. */
export function redundancyOf(puzzle: Puzzle, answer: Marks, work: number): Redundancy {
  const allowance = new Allowance(work);
  const { setting } = genreById(puzzle.genre);
  const spare: Edit[] = [];
  const undecided = new Set<number>();
  for (const { cell, clue } of placedClues(puzzle)) {
    for (const weaker of setting.weaker(clue)) {
      const { status } = allowance.verdict(withClue(puzzle, cell, weaker), { guess: answer });
      if (status === 'unknown') undecided.add(cell);
      if (status !== 'unique') continue;
      spare.push({ cell, clue: weaker });
      break;
    }
  }
  return { spare, undecided: undecided.size };
}
