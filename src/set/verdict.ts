import { Budget } from '../board/budget.js';
import type { Puzzle } from '../board/puzzle.js';
import { verdictOf, type Verdict } from '../solve/verdict.js';

/** The work that one question may take before the setter is asked whether to run on. */
export const USUAL_WORK = 20_000_000;

/** The first thing a setter sees after an edit: the status, with up to two answers. */
export function draftVerdict(puzzle: Puzzle, work = USUAL_WORK): Verdict {
  return verdictOf(puzzle, { budget: new Budget(work) });
}
