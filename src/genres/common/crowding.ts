import type { Puzzle } from '../../board/puzzle.js';

/** How many pairs of clues share a side. */
export function touchingClues({ width, clues }: Puzzle): number {
  let pairs = 0;
  for (let cell = 0; cell < clues.length; cell++) {
    if (!clues[cell]) continue;
    if (cell + width < clues.length && clues[cell + width]) pairs++;
    if ((cell + 1) % width !== 0 && clues[cell + 1]) pairs++;
  }
  return pairs;
}
