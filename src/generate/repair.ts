import { neighbours } from '../board/geometry.js';
import { cellsMarked, OPEN, type Marks } from '../board/marks.js';
import type { Random } from '../board/random.js';
import { orbit } from '../board/symmetry.js';
import { addClue, reshade, slideClue, type Change } from './moves.js';
import { countOpen, reopenedAround, solved, type Draft, type Workshop } from './workshop.js';

const HEAT = 0.7;
const SLIDE_SHARE = 0.25;
const PATIENCE = 150;
const GIVE_UP = 1000;
const STRAY_COST = 4;
const FRONT = 3;
const CLUE_PRICE = 8;

interface Standing {
  readonly draft: Draft;
  readonly known: Marks;
  readonly open: readonly number[];
  readonly strays: readonly number[];
  readonly cost: number;
}

/** Halves in likelihood with each whole number. It stands in for a logarithm, which is not portable. */
function slack(random: Random): number {
  let whole = 0;
  while (random.chance(0.5)) whole++;
  return whole + random.fraction();
}

/** The clues that lack a partner in the symmetry, where the answer decides their places. */
function straysOf(shop: Workshop, { puzzle: { clues } }: Draft): number[] {
  if (shop.generation.layout || shop.symmetry === 'none') return [];
  return [...clues.keys()].filter(
    (cell) => clues[cell] && orbit(shop, cell, shop.symmetry).some((other) => !clues[other]),
  );
}

/** Solves a draft and prices it, unless its cost proves to be above `most`. */
function assess(shop: Workshop, draft: Draft, most: number, from?: Marks): Standing | undefined {
  const { generation, target } = shop;
  const strays = straysOf(shop, draft);
  const looks = generation.dullness(draft.puzzle, draft.answer) + STRAY_COST * strays.length;
  if (looks > most) return undefined;
  if (from && looks + countOpen(solved(shop, target.ceiling, draft, from)) > most) return undefined;
  const known = solved(shop, target.ceiling, draft);
  const cost = looks + countOpen(known);
  return cost > most ? undefined : { draft, known, open: cellsMarked(known, OPEN), strays, cost };
}

/** A cell where the draft fails, by preference one that the solver has got close to. */
function troubleSpot(shop: Workshop, { draft, known, open, strays }: Standing): number {
  const { random, symmetry } = shop;
  if (strays.length > 0 && (open.length === 0 || random.chance(0.5))) {
    return random.pick(orbit(shop, random.pick(strays), symmetry));
  }
  const isProved = (cell: number): boolean => known[cell] !== OPEN && !draft.puzzle.clues[cell];
  let cell = random.pick(open);
  for (let tries = 0; tries < FRONT && !neighbours(shop, cell).some(isProved); tries++) {
    cell = random.pick(open);
  }
  return cell;
}

/**
 * Anneals a draft until the target's solver finishes it. A clue is added only when changing the
 * answer and sliding the clues has stopped helping. Undefined if nothing helps.
 */
export function repair(shop: Workshop, first: Draft): Draft | undefined {
  const { generation, target, random, budget } = shop;
  const { layout } = generation;
  const cells = first.answer.length;
  let now = assess(shop, first, Infinity) as Standing;
  let best = now.cost;
  let stale = 0;
  while (now.open.length + now.strays.length > 0) {
    if (budget.exhausted || ++stale > GIVE_UP) return undefined;
    const focus = troubleSpot(shop, now);
    const adding = layout && stale > PATIENCE && random.chance(0.5);
    const move = adding ? addClue : layout && random.chance(SLIDE_SHARE) ? slideClue : reshade;
    const change: Change | undefined = move(shop, now.draft, focus);
    if (!change) continue;
    const { draft } = change;
    // A new clue has to earn its place, by less the longer the wait.
    const price = Math.min(now.open.length, (PATIENCE * CLUE_PRICE) / stale);
    const most = adding ? now.cost - price : now.cost + HEAT * slack(random);
    const local = target.ceiling.probes;
    const from = local ? reopenedAround(draft.puzzle, now.known, change.cells) : undefined;
    now = assess(shop, draft, most, from) ?? now;
    if (now.cost < best || (adding && now.draft === draft)) {
      [best, stale] = [now.cost, 0];
      shop.report('repair', 1 - now.open.length / cells);
    }
  }
  return now.draft;
}
