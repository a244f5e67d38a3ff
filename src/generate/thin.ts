import { placedClues, withClue } from '../board/puzzle.js';
import { removeClue, withHidden } from './moves.js';
import { holds, type Draft, type Workshop } from './workshop.js';

/** Divides by every length that a clue can have. */
const HIDING_CHOICES = 12;

/** The clue cells in random order, but those whose loss makes the board less dull first. */
function dullestFirst(shop: Workshop, { puzzle, answer }: Draft): number[] {
  const without = (cell: number): number =>
    shop.generation.dullness(withClue(puzzle, cell, null), answer);
  return shop.random
    .shuffled(placedClues(puzzle))
    .map(({ cell }) => ({ cell, dullness: without(cell) }))
    .sort((a, b) => a.dullness - b.dullness)
    .map(({ cell }) => cell);
}

/** Takes off every clue, with its partners, that the target's solver can do without. */
function removeClues(shop: Workshop, full: Draft): Draft {
  let draft = full;
  const order = dullestFirst(shop, draft).filter((cell) => cell === Math.min(...shop.orbits[cell]));
  for (const [place, cell] of order.entries()) {
    if (shop.budget.exhausted) break;
    const change = removeClue(shop, draft, cell);
    if (change && holds(shop, change)) draft = change.draft;
    shop.report('thin', place / order.length / 2);
  }
  return draft;
}

/** Turns into `?` the numbers that the target's solver can do without, up to the genre's share. */
function hideNumbers(shop: Workshop, full: Draft): Draft {
  let draft = full;
  const all = dullestFirst(shop, draft);
  const order = all.filter((cell) => !full.hidden[cell]);
  let left = Math.round(shop.generation.hiding.share * all.length) - (all.length - order.length);
  for (const [place, cell] of order.entries()) {
    if (left <= 0 || shop.budget.exhausted) break;
    const change = withHidden(shop, draft, cell, 1 + shop.random.below(HIDING_CHOICES));
    if (holds(shop, change)) {
      draft = change.draft;
      left--;
    }
    shop.report('thin', (1 + place / order.length) / 2);
  }
  return draft;
}

/** Takes from a finished draft what the target's solver can do without. */
export function thin(shop: Workshop, full: Draft): Draft {
  const draft = shop.generation.layout ? removeClues(shop, full) : full;
  return shop.hidesNumbers ? hideNumbers(shop, draft) : draft;
}
