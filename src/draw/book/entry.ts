import type { Budget } from '../../board/budget.js';
import type { Puzzle } from '../../board/puzzle.js';
import { gradePuzzle } from '../../explain/grade.js';
import { verdictOf } from '../../solve/verdict.js';
import type { Entry } from './book.js';

/** Solves and grades a puzzle. If the budget ends between the two, it is unique but has no grade. */
export function entryFor(puzzle: Puzzle, budget: Budget): Entry {
  const { status, answer } = verdictOf(puzzle, { budget });
  if (status !== 'unique') return { puzzle, status, answer };
  const grading = gradePuzzle(puzzle, { answer, budget });
  return {
    puzzle,
    status,
    answer,
    ...(grading.status === 'unique' && { difficulty: grading.difficulty }),
  };
}
