import type { Budget } from '../../board/budget.js';
import type { Puzzle } from '../../board/puzzle.js';
import { verdictOf } from '../../solve/verdict.js';
import type { Entry } from './book.js';

export function entryFor(puzzle: Puzzle, budget: Budget): Entry {
  const { status, answer } = verdictOf(puzzle, { budget });
  return { puzzle, status, answer };
}
