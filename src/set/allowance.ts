import { Budget } from '../board/budget.js';
import type { Puzzle } from '../board/puzzle.js';
import { verdictOf, type Verdict, type VerdictOptions } from '../solve/verdict.js';

/** No one question may use more than this part of the whole, so a hard one starves no others. */
const LARGEST_SHARE = 1 / 16;
/** What laying the rules on one cell costs, in the engine's units of work. */
const SETUP_WORK = 4;

/** One limit on work, shared among many small searches. */
export class Allowance {
  private left: number;
  private readonly share: number;

  constructor(work: number) {
    this.left = work;
    this.share = work * LARGEST_SHARE;
  }

  get exhausted(): boolean {
    return this.left <= 0;
  }

  spend<T>(puzzle: Puzzle, ask: (budget: Budget) => T): T {
    const budget = new Budget(Math.min(this.left, this.share));
    const result = ask(budget);
    this.left -= budget.spent + SETUP_WORK * puzzle.clues.length;
    return result;
  }

  verdict(puzzle: Puzzle, options?: VerdictOptions): Verdict {
    if (this.exhausted) return { status: 'unknown' };
    return this.spend(puzzle, (budget) => verdictOf(puzzle, { ...options, budget }));
  }
}
