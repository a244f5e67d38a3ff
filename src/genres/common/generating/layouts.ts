// Which cells hold clues in a first candidate.
import { cellCount } from '../../../board/geometry.js';
import type { MoveContext } from '../../generation.js';

/** A new clue goes on the loneliest of this many cells, which spreads the clues out. */
const SITE_CHOICES = 3;

/** About `count` cells, in whole orbits, among those that `admits`. */
export function chooseSites(
  context: MoveContext,
  count: number,
  admits: (cell: number) => boolean,
): number[] {
  const { width, random, orbits } = context;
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
  let free = [...Array(cellCount(context)).keys()].filter((cell) => orbits[cell].every(admits));
  while (chosen.length < count && free.length > 0) {
    const choices = Array.from({ length: SITE_CHOICES }, () => random.pick(free));
    const best = choices.reduce((a, b) => (loneliness(b) > loneliness(a) ? b : a));
    chosen.push(...orbits[best]);
    free = free.filter((cell) => !orbits[best].includes(cell));
  }
  return chosen;
}
