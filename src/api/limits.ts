import { Budget } from '../board/budget.js';
import { refuseOption } from '../board/errors.js';
import { say } from './messages.js';
import { assertPositive } from './options.js';

/** Ways to bound a long call. A call that is stopped reports `unknown`; it never guesses. */
export interface Limits {
  /** Seconds to allow. */
  readonly timeout?: number;
  /** Work to allow, roughly in cells decided. Unlike a timeout, it stops alike on every machine. */
  readonly budget?: number;
  /**
   * Called every few milliseconds with the work done so far. Return `false` to cancel. The call
   * holds its thread, so this is also the place to read a clock or a flag shared with a worker.
   */
  readonly onProgress?: (work: number) => unknown;
}

export function assertLimits(limits: Omit<Limits, 'onProgress'> & { onProgress?: unknown }): void {
  assertPositive('timeout', limits.timeout);
  assertPositive('budget', limits.budget);
  if (limits.onProgress === undefined || typeof limits.onProgress === 'function') return;
  refuseOption(say.notAFunction('onProgress'));
}

export function budgetFor(limits: Limits): Budget {
  assertLimits(limits);
  const { timeout, budget, onProgress } = limits;
  if (timeout === undefined && !onProgress) return new Budget(budget);
  const deadline = performance.now() + 1000 * (timeout ?? Infinity);
  const made: Budget = new Budget(
    budget,
    () => onProgress?.(made.spent) === false || performance.now() > deadline,
  );
  return made;
}
