import { neighbours } from '../board/geometry.js';
import { cellsMarked, OPEN, type Marks } from '../board/marks.js';
import type { Random } from '../board/random.js';
import { asymmetryOf, straysOf } from './asymmetry.js';
import { reinforce, vary } from './moves.js';
import type { Solver } from './target.js';
import { countOpen, reopenedAround, solved, type Draft, type Workshop } from './workshop.js';

/** Each time a change costs this much more, it is half as likely to be kept. */
const HEAT = 0.8;
/** How many tries without progress before a clue may be added, and before giving up. */
const PATIENCE = 250;
const GIVE_UP = 300;
/** The larger the board, the more is lost by starting again. */
const GIVE_UP_A_CELL = 10;
const ROUGH_GIVE_UP = 300;
/** How many cells a new clue must settle. The price falls as the wait goes on. */
const CLUE_PRICE = 8;
const FRONTIER_TRIES = 3;

/** A draft as a solver sees it. Its cost is the cells left open, plus what spoils its looks. */
interface Standing {
  readonly draft: Draft;
  readonly known: Marks;
  readonly open: readonly number[];
  readonly strays: readonly number[];
  readonly cost: number;
}

/** Halves in likelihood with each whole number. Unlike `Math.log`, it is alike in every engine. */
function slack(random: Random): number {
  let whole = 0;
  while (random.chance(0.5)) whole++;
  return whole + random.fraction();
}

/** Prices a draft, cheapest tests first. Undefined as soon as its cost proves to be above `most`. */
function assess(
  shop: Workshop,
  solver: Solver,
  draft: Draft,
  most = Infinity,
  headStart?: Marks,
): Standing | undefined {
  const strays = straysOf(shop, draft);
  const looks =
    shop.generation.dullness(draft.puzzle, draft.answer) + asymmetryOf(shop, draft, strays);
  if (looks > most) return undefined;
  if (headStart && looks + countOpen(solved(shop, solver, draft, headStart)) > most)
    return undefined;
  const known = solved(shop, solver, draft);
  const cost = looks + countOpen(known);
  return cost > most ? undefined : { draft, known, open: cellsMarked(known, OPEN), strays, cost };
}

function isSound({ open, strays }: Standing): boolean {
  return open.length + strays.length === 0;
}

/** A cell where the draft fails, by preference one that the solver has got close to. */
function troubleSpot(shop: Workshop, { draft, known, open, strays }: Standing): number {
  const { random, orbits } = shop;
  if (strays.length > 0 && (open.length === 0 || random.chance(0.5))) {
    return random.pick(orbits[random.pick(strays)]);
  }
  const isProved = (cell: number): boolean => known[cell] !== OPEN && !draft.puzzle.clues[cell];
  let cell = random.pick(open);
  for (let tries = 0; tries < FRONTIER_TRIES && !neighbours(shop, cell).some(isProved); tries++) {
    cell = random.pick(open);
  }
  return cell;
}

/** Changes a draft where `solver` is stuck. Rough work adds no clues, and gives up sooner. */
function anneal(shop: Workshop, solver: Solver, first: Draft, isRough: boolean): Standing {
  const { random, budget } = shop;
  const giveUp = isRough ? ROUGH_GIVE_UP : GIVE_UP + GIVE_UP_A_CELL * first.answer.length;
  let now = assess(shop, solver, first) as Standing;
  let best = now.cost;
  for (let wait = 1; wait <= giveUp && !isSound(now) && !budget.exhausted; wait++) {
    const adding = !isRough && wait > PATIENCE && now.open.length > 0 && random.chance(0.5);
    const change = (adding ? reinforce : vary)(shop, now.draft, troubleSpot(shop, now));
    if (!change) continue;
    const { draft, cells } = change;
    const price = Math.min(now.open.length, CLUE_PRICE) - CLUE_PRICE * (1 - PATIENCE / wait);
    const most = adding ? now.cost - price : now.cost + HEAT * slack(random);
    const headStart = solver.isSlow ? reopenedAround(draft.puzzle, now.known, cells) : undefined;
    now = assess(shop, solver, draft, most, headStart) ?? now;
    if (now.cost < best || (adding && now.draft === draft)) {
      [best, wait] = [now.cost, 0];
      shop.report('repair', 1 - now.open.length / now.known.length);
    }
  }
  return now;
}

/**
 * Anneals a draft until the target's solver finishes it. A clue is added only when changing the
 * answer and sliding the clues has stopped helping. Undefined if nothing helps.
 */
export function repair(shop: Workshop, first: Draft): Draft | undefined {
  const { rough, standIn, ceiling } = shop.target;
  let draft = first;
  // These pay where clues have to find their places. Elsewhere they only make a draft easy.
  if (shop.generation.layout) {
    if (rough) draft = anneal(shop, rough, draft, true).draft;
    if (standIn) draft = anneal(shop, standIn, draft, false).draft;
  }
  const end = anneal(shop, ceiling, draft, false);
  return isSound(end) ? end.draft : undefined;
}
