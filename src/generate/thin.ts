import type { Candidate } from '../genres/generation.js';
import { countOpen, headStart, solved, type Context } from './context.js';
import { misfitsOf } from './misfits.js';

/** Whether a finished candidate, changed to `after`, is still as ordered and still gets finished. */
export function holds(context: Context, before: Candidate, after: Candidate): boolean {
  const { ceiling } = context.target;
  if (misfitsOf(context, after).length > 0) return false;
  if (ceiling.isSlow) {
    if (context.generation.isPlainlyAmbiguous?.(after.puzzle, after.answer)) return false;
    const from = headStart(before, after, after.answer);
    if (from && countOpen(solved(context, ceiling, after, from)) > 0) return false;
  }
  return countOpen(solved(context, ceiling, after)) === 0;
}

/** Takes from a finished candidate what the target's solver can do without. */
export function thin(context: Context, full: Candidate): Candidate {
  const cuts = context.moves.cuts?.(full) ?? [];
  let candidate = full;
  for (const [place, cut] of cuts.entries()) {
    if (context.budget.exhausted) break;
    const thinner = cut(candidate);
    if (thinner && holds(context, candidate, thinner)) candidate = thinner;
    context.report('thin', place / cuts.length);
  }
  return candidate;
}
