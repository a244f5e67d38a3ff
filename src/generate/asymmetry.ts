// Where the answer places the clues, symmetry cannot be built in. The repair has to find it.
import type { Draft, Workshop } from './workshop.js';

const STRAY_COST = 5;
const MOST_ECHO = 1;

/** The clues that lack a partner in the symmetry. */
export function straysOf(
  { seeksSymmetry, orbits }: Workshop,
  { puzzle: { clues } }: Draft,
): number[] {
  if (!seeksSymmetry) return [];
  return [...clues.keys()].filter((cell) => clues[cell] && orbits[cell].some((it) => !clues[it]));
}

/**
 * What a draft pays for its strays. A symmetric answer has none but is duller to solve, so the
 * answer is pulled that way only as drafts fail.
 */
export function asymmetryOf(shop: Workshop, { answer }: Draft, strays: readonly number[]): number {
  if (!shop.seeksSymmetry) return 0;
  shop.budget.spent += answer.length;
  let unlike = 0;
  shop.orbits.forEach(
    ([cell, partner = cell]) => (unlike += Number(answer[cell] !== answer[partner])),
  );
  return STRAY_COST * strays.length + Math.min(MOST_ECHO, (shop.attempt - 1) / 4) * unlike;
}
