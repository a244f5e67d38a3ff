import type { Size } from './geometry.js';
import { HALF_TURN, MIRROR, orientedCell, QUARTER_TURN } from './orientation.js';

export const SYMMETRIES = ['none', 'half-turn', 'mirror', 'quarter-turn'] as const;

/** How clue cells are laid out. A quarter turn needs a square board. */
export type Symmetry = (typeof SYMMETRIES)[number];

const MOVES = { 'half-turn': HALF_TURN, mirror: MIRROR, 'quarter-turn': QUARTER_TURN };

export function fitsSize(symmetry: Symmetry, size: Size): boolean {
  return symmetry !== 'quarter-turn' || size.width === size.height;
}

/** `cell` and the cells that the symmetry pairs with it. */
export function orbit(size: Size, cell: number, symmetry: Symmetry): number[] {
  const cells = new Set([cell]);
  if (symmetry !== 'none' && fitsSize(symmetry, size)) {
    for (const member of cells) cells.add(orientedCell(size, member, MOVES[symmetry]));
  }
  return [...cells];
}
