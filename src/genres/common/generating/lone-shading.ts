// Answers whose shaded cells never touch, and never cut the white ones.
import { neighbours } from '../../../board/geometry.js';
import { SHADED, WHITE, type Marks } from '../../../board/marks.js';
import type { MoveContext } from '../../generation.js';
import { flipAndMend, type Shading } from './shading.js';

export const LONE_SHADING: Shading = { apart: SHADED, connected: [WHITE] };

/** Shades each of `cells` that can be, since where no clue objects that would be a second answer. */
export function shadeAllPossible(
  context: MoveContext,
  answer: Marks,
  cells: Iterable<number>,
): void {
  const { width, height, random, fixed } = context;
  const canvas = { width, height, answer, pinned: fixed.painted };
  for (const cell of random.shuffled(cells)) {
    if (answer[cell] === SHADED || fixed.painted[cell] === WHITE) continue;
    if (neighbours(context, cell).some((next) => answer[next] === SHADED)) continue;
    flipAndMend(LONE_SHADING, canvas, [cell], random, 0);
  }
}
