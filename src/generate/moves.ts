// The first draft, and the small changes that are tried on it. Each keeps the answer legal and
// reads the clues off it afresh.
import { cellCount, OFF_BOARD, RING, shift } from '../board/geometry.js';
import { opposite, SHADED, WHITE } from '../board/marks.js';
import type { Canvas } from '../genres/generation.js';
import type { Change, Draft, Workshop } from './workshop.js';

const SLIDE_SHARE = 0.25;
const REPEAT_SHARE = 0.3;
const STROLL = 8;
const SECOND_FLIP = 0.4;
/** A new clue goes on the loneliest of this many cells, which spreads the clues out. */
const SITE_CHOICES = 3;

function drafted({ genre, generation }: Workshop, canvas: Canvas, hidden: Uint8Array): Draft {
  const { width, height, answer, sites } = canvas;
  const clues = generation.readClues(canvas);
  for (let cell = 0; cell < clues.length; cell++) {
    const clue = clues[cell];
    if (clue && hidden[cell]) clues[cell] = generation.hiding.hide(clue, hidden[cell]);
  }
  return { width, height, answer, sites, hidden, puzzle: { genre, width, height, clues } };
}

/** `cell` or one of the eight around it. */
function near(shop: Workshop, cell: number): number {
  const other = shift(shop, cell, shop.random.pick(RING));
  return other === OFF_BOARD ? cell : other;
}

function chooseSites(shop: Workshop, count: number): Uint8Array {
  const { width, random, orbits } = shop;
  const sites = new Uint8Array(cellCount(shop));
  const chosen: number[] = [];
  const loneliness = (cell: number): number => {
    let nearest = Infinity;
    for (const other of [...chosen, ...orbits[cell].slice(1)]) {
      const rows = Math.floor(other / width) - Math.floor(cell / width);
      const cols = (other % width) - (cell % width);
      nearest = Math.min(nearest, rows * rows + cols * cols);
    }
    return nearest;
  };
  while (chosen.length < count) {
    const choices = Array.from({ length: SITE_CHOICES }, () => random.below(sites.length));
    const best = choices.reduce((a, b) => (loneliness(b) > loneliness(a) ? b : a));
    if (sites[best]) continue;
    for (const cell of orbits[best]) {
      sites[cell] = 1;
      chosen.push(cell);
    }
  }
  return sites;
}

export function firstDraft(shop: Workshop): Draft | undefined {
  const { width, height, generation, target, random, budget } = shop;
  const cells = cellCount(shop);
  const { dense = 0, sparse = 0 } = generation.layout?.density ?? {};
  const density = dense + (sparse - dense) * target.sparseness;
  const sites = chooseSites(shop, Math.round(density * cells));
  const canvas = { width, height, sites, answer: new Uint8Array(cells).fill(WHITE) };
  const share = target.sparseness * (generation.hiding.atFirst ?? 0);
  const hidden = sites.map(() => Number(random.chance(share)));
  budget.spent += 20 * cells;
  return generation.draw(canvas, random) ? drafted(shop, canvas, hidden) : undefined;
}

function changed(
  shop: Workshop,
  draft: Draft,
  { flips = [], added = [], removed = [] }: Record<string, readonly number[] | undefined>,
): Change | undefined {
  const { width, height } = draft;
  const canvas = { width, height, answer: draft.answer.slice(), sites: draft.sites.slice() };
  const { answer, sites } = canvas;
  shop.budget.spent += 10 + (answer.length >> 2);
  const hidden = draft.hidden.slice();
  for (const cell of removed) sites[cell] = hidden[cell] = 0;
  for (const cell of added) sites[cell] = 1;
  const flipped = [
    ...flips.filter((cell) => !sites[cell]),
    ...added.filter((cell) => answer[cell] === SHADED),
  ];
  if (flipped.length + added.length + removed.length === 0) return undefined;
  for (const cell of flipped) answer[cell] = opposite(answer[cell]);
  if (!shop.generation.mend(canvas, flipped, shop.random)) return undefined;
  return { draft: drafted(shop, canvas, hidden), cells: [...flipped, ...added, ...removed] };
}

/** Flips a cell or two at or beside `focus`. */
function reshade(shop: Workshop, draft: Draft, focus: number): Change | undefined {
  const { random } = shop;
  const first = random.chance(0.5) ? focus : near(shop, focus);
  const second = random.chance(SECOND_FLIP) ? near(shop, first) : first;
  const flips = [first, second];
  const repeated = shop.seeksSymmetry && random.chance(REPEAT_SHARE);
  return changed(shop, draft, {
    flips: [...new Set(repeated ? flips.flatMap((cell) => shop.orbits[cell]) : flips)],
  });
}

/** Puts a clue at or beside `focus`, with its partners in the symmetry. */
function addClue(shop: Workshop, draft: Draft, focus: number): Change | undefined {
  const cell = shop.random.chance(0.3) ? focus : near(shop, focus);
  if (draft.sites[cell]) return undefined;
  return changed(shop, draft, { added: shop.orbits[cell] });
}

/** The first clue met on a short stroll from `focus`. */
function clueNear(shop: Workshop, { puzzle }: Draft, focus: number): number | undefined {
  let cell = focus;
  for (let step = 0; step < STROLL && !puzzle.clues[cell]; step++) cell = near(shop, cell);
  return puzzle.clues[cell] ? cell : undefined;
}

/** Moves a clue near `focus` by one step, with its partners. */
function slideClue(shop: Workshop, draft: Draft, focus: number): Change | undefined {
  const from = clueNear(shop, draft, focus);
  if (from === undefined) return undefined;
  const to = near(shop, from);
  const [removed, added] = [shop.orbits[from], shop.orbits[to]];
  if (draft.sites[to] || added.length > removed.length) return undefined;
  return changed(shop, draft, { added, removed });
}

export function withHidden(shop: Workshop, draft: Draft, cell: number, choice: number): Change {
  return { draft: drafted(shop, draft, draft.hidden.with(cell, choice)), cells: [cell] };
}

/** Takes off the clue at `cell`, with its partners. */
export function removeClue(shop: Workshop, draft: Draft, cell: number): Change | undefined {
  return changed(shop, draft, { removed: shop.orbits[cell] });
}

/** Shows the hidden number of a clue near `focus`. */
function showNumber(shop: Workshop, draft: Draft, focus: number): Change | undefined {
  const cell = clueNear(shop, draft, focus);
  if (cell === undefined || !draft.hidden[cell]) return undefined;
  return withHidden(shop, draft, cell, 0);
}

/** A change near `focus` that gives away no more than before. */
export function vary(shop: Workshop, draft: Draft, focus: number): Change | undefined {
  const slides = shop.generation.layout && shop.random.chance(SLIDE_SHARE);
  return (slides ? slideClue : reshade)(shop, draft, focus);
}

/** A change near `focus` that gives away more. */
export function reinforce(shop: Workshop, draft: Draft, focus: number): Change | undefined {
  return (shop.generation.layout ? addClue : showNumber)(shop, draft, focus);
}
