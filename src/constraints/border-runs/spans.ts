import type { Puzzle } from '../../board/puzzle.js';
import { LOWER_BORDER, RIGHT_BORDER } from '../../layers/rooms/rooms.js';

/** Visits each shortest straight stretch that crosses two borders. One of its cells is shaded. */
export function forEachSpan(
  { width, height, borders = [] }: Puzzle,
  visit: (first: number, last: number, stride: number) => void,
): void {
  for (let line = 0; line < height + width; line++) {
    const isRow = line < height;
    const stride = isRow ? 1 : width;
    const border = isRow ? RIGHT_BORDER : LOWER_BORDER;
    const start = isRow ? line * width : line - height;
    const end = isRow ? start + width : borders.length;
    for (let cell = start, first = -1; cell < end; cell += stride) {
      if ((borders[cell] & border) === 0) continue;
      if (first >= 0) visit(first, cell + stride, stride);
      first = cell;
    }
  }
}
