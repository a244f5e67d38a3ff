import { placedClues, withClue, type Clue, type Puzzle } from '../board/puzzle.js';
import { orbit } from '../board/symmetry.js';
import { countOpen, reopenedAround, solved, type Draft, type Workshop } from './workshop.js';

/** Whether the target's solver still finishes a draft whose clues have changed at `cells`. */
function holds(shop: Workshop, draft: Draft, cells: readonly number[]): boolean {
  const { puzzle, answer } = draft;
  const { ceiling } = shop.target;
  if (ceiling.probes) {
    if (shop.generation.isPlainlyAmbiguous?.(puzzle, answer)) return false;
    const from = reopenedAround(puzzle, answer, cells);
    if (countOpen(solved(shop, ceiling, draft, from)) > 0) return false;
  }
  return countOpen(solved(shop, ceiling, draft)) === 0;
}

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
export function removeClues(shop: Workshop, full: Draft): Draft {
  let draft = full;
  const order = dullestFirst(shop, draft);
  const tried = new Set<number>();
  for (const cell of order) {
    if (tried.has(cell) || shop.budget.exhausted) continue;
    const cells = orbit(shop, cell, shop.symmetry);
    for (const member of cells) tried.add(member);
    const puzzle = cells.reduce<Puzzle>((rest, at) => withClue(rest, at, null), draft.puzzle);
    const sites = draft.sites.map((site, at) => (puzzle.clues[at] ? site : 0));
    if (holds(shop, { ...draft, puzzle, sites }, cells)) draft = { ...draft, puzzle, sites };
    shop.report('thin', tried.size / order.length);
  }
  return draft;
}

/** The clue with one number hidden. A 0 is kept where a lone `?` need not be read as allowing it. */
function hidden(shop: Workshop, clue: Clue): Clue | undefined {
  if (clue[0] === 0 && shop.generation.hiding.optional) return undefined;
  return [...clue.toSpliced(shop.random.below(clue.length), 1), '?'];
}

/** Turns into `?` the numbers that the target's solver can do without, up to the genre's share. */
export function hideNumbers(shop: Workshop, full: Draft): Draft {
  let draft = full;
  const order = dullestFirst(shop, draft);
  let left = Math.round(shop.generation.hiding.share * order.length);
  for (const [place, cell] of order.entries()) {
    if (left === 0 || shop.budget.exhausted) break;
    const clue = hidden(shop, draft.puzzle.clues[cell] as Clue);
    const next = clue && { ...draft, puzzle: withClue(draft.puzzle, cell, clue) };
    if (next && holds(shop, next, [cell])) {
      draft = next;
      left--;
    }
    shop.report('thin', (place + 1) / order.length);
  }
  return draft;
}
