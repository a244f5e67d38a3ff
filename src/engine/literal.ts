import type { Colour } from '../board/marks.js';

/** "This cell has this colour", as one number. Its opposite is `literal ^ 1`. */
export function literalOf(cell: number, colour: number): number {
  return 2 * cell + colour - 1;
}

export function cellOf(literal: number): number {
  return literal >> 1;
}

export function colourOf(literal: number): Colour {
  return ((literal & 1) + 1) as Colour;
}
