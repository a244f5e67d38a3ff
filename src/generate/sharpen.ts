import { OPEN, type Marks } from '../board/marks.js';
import { vary } from './moves.js';
import type { Solver } from './target.js';
import { countOpen, holds, solved, type Draft, type Workshop } from './workshop.js';

/** How many tries without progress before giving up. */
const SHARPEN_TRIES = 150;
/** How much duller one change may make the board. */
const MOST_DULLER = 1;
const SPOT_TRIES = 4;
const MOST_HARD_STEPS = 4;

/**
 * How many steps of its own grade a puzzle should take. One lone hard step makes a dull puzzle,
 * but is better than none, so the wish fades as drafts fail.
 */
function hardStepsWanted({ width, height, attempt }: Workshop): number {
  const wish = Math.min(MOST_HARD_STEPS, 1 + Math.floor((width * height) / 48));
  return Math.max(1, wish - Math.floor((attempt - 1) / 3));
}

/** Mostly a cell that the floor proves, since that is where the puzzle is too easy. */
function easySpot({ random }: Workshop, known: Marks): number {
  const cells = Array.from({ length: SPOT_TRIES }, () => random.below(known.length));
  return cells.find((cell) => known[cell] !== OPEN) ?? cells[0];
}

/**
 * Varies a finished draft so that `floor`, the solver one grade down, proves less and less of it,
 * until it takes enough steps of its own grade. Undefined if it does not get there.
 */
export function sharpen(shop: Workshop, floor: Solver, first: Draft): Draft | undefined {
  const { generation, target, budget } = shop;
  const wanted = hardStepsWanted(shop);
  const dullness = ({ puzzle, answer }: Draft): number => generation.dullness(puzzle, answer);
  let draft = first;
  let known = solved(shop, floor, draft);
  const isSharp = (): boolean =>
    countOpen(known) >= wanted && (wanted === 1 || target.hardSteps(draft, budget) >= wanted);
  if (isSharp()) return draft;
  for (let wait = 1; wait <= SHARPEN_TRIES && !budget.exhausted; wait++) {
    const change = vary(shop, draft, easySpot(shop, known));
    if (!change || dullness(change.draft) > dullness(draft) + MOST_DULLER) continue;
    if (!holds(shop, change)) continue;
    const next = solved(shop, floor, change.draft);
    const gain = countOpen(next) - countOpen(known);
    if (gain < 0 || (gain === 0 && dullness(change.draft) > dullness(draft))) continue;
    const isNew = next.some((mark, cell) => mark === OPEN && known[cell] !== OPEN);
    [draft, known] = [change.draft, next];
    if (gain > 0) wait = 0;
    if (isNew && isSharp()) return draft;
  }
  return undefined;
}
