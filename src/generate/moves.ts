// The first draft, and the small changes that are tried on it. Each keeps the answer legal and
// reads the clues off it afresh.
import { cellCount, neighbours, OFF_BOARD, RING, shift } from '../board/geometry.js';
import { opposite, SHADED, WHITE } from '../board/marks.js';
import { orbit } from '../board/symmetry.js';
import type { Canvas } from '../genres/generation.js';
import type { Draft, Workshop } from './workshop.js';

export interface Change {
  readonly draft: Draft;
  /** The cells that changed colour, or gained or lost a clue. */
  readonly cells: readonly number[];
}

const SECOND_FLIP = 0.4;
/** A new clue goes on the loneliest of this many cells, which spreads the clues out. */
const SITE_CHOICES = 3;

function drafted({ genre, generation }: Workshop, canvas: Canvas): Draft {
  const { width, height, answer, sites } = canvas;
  const puzzle = { genre, width, height, clues: generation.readClues(canvas) };
  return { width, height, answer, sites, puzzle };
}

/** `cell` or one of the eight around it. */
function near(shop: Workshop, cell: number): number {
  const other = shift(shop, cell, shop.random.pick(RING));
  return other === OFF_BOARD ? cell : other;
}

function chooseSites(shop: Workshop, count: number): Uint8Array {
  const { width, random, symmetry } = shop;
  const sites = new Uint8Array(cellCount(shop));
  const chosen: number[] = [];
  const loneliness = (cell: number): number => {
    let nearest = Infinity;
    for (const other of [...chosen, ...orbit(shop, cell, symmetry).slice(1)]) {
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
    for (const cell of orbit(shop, best, symmetry)) {
      sites[cell] = 1;
      chosen.push(cell);
    }
  }
  return sites;
}

export function firstDraft(shop: Workshop): Draft | undefined {
  const { width, height, generation, target, random, budget } = shop;
  const cells = cellCount(shop);
  const density = generation.layout?.density[target.ceiling.probes ? 'sparse' : 'dense'] ?? 0;
  const sites = chooseSites(shop, Math.round(density * cells));
  const canvas = { width, height, sites, answer: new Uint8Array(cells).fill(WHITE) };
  budget.spent += 20 * cells;
  return generation.draw(canvas, random) ? drafted(shop, canvas) : undefined;
}

function changed(
  shop: Workshop,
  draft: Draft,
  { flips = [], added = [], removed = [] }: Record<string, number[] | undefined>,
): Change | undefined {
  const { width, height } = draft;
  const canvas = { width, height, answer: draft.answer.slice(), sites: draft.sites.slice() };
  const { answer, sites } = canvas;
  shop.budget.spent += 10 + (answer.length >> 2);
  for (const cell of removed) sites[cell] = 0;
  for (const cell of added) sites[cell] = 1;
  const flipped = [
    ...flips.filter((cell) => !sites[cell]),
    ...added.filter((cell) => answer[cell] === SHADED),
  ];
  if (flipped.length + added.length === 0) return undefined;
  for (const cell of flipped) answer[cell] = opposite(answer[cell]);
  if (!shop.generation.mend(canvas, flipped, shop.random)) return undefined;
  return { draft: drafted(shop, canvas), cells: [...flipped, ...added, ...removed] };
}

/** Flips a cell or two at or beside `focus`. */
export function reshade(shop: Workshop, draft: Draft, focus: number): Change | undefined {
  const { random } = shop;
  const first = random.chance(0.5) ? focus : near(shop, focus);
  const second = random.chance(SECOND_FLIP) ? near(shop, first) : first;
  return changed(shop, draft, { flips: second === first ? [first] : [first, second] });
}

/** Puts a clue at or beside `focus`, with its partners in the symmetry. */
export function addClue(shop: Workshop, draft: Draft, focus: number): Change | undefined {
  const cell = shop.random.chance(0.3) ? focus : near(shop, focus);
  if (draft.sites[cell]) return undefined;
  return changed(shop, draft, { added: orbit(shop, cell, shop.symmetry) });
}

/** Moves a clue near `focus` by one step, with its partners. */
export function slideClue(shop: Workshop, draft: Draft, focus: number): Change | undefined {
  const { random, symmetry } = shop;
  let from = focus;
  for (let step = 0; step < 8 && !draft.sites[from]; step++)
    from = random.pick(neighbours(shop, from));
  const to = near(shop, from);
  if (!draft.sites[from] || draft.sites[to]) return undefined;
  const [removed, added] = [from, to].map((cell) => orbit(shop, cell, symmetry));
  return added.length > removed.length ? undefined : changed(shop, draft, { added, removed });
}
