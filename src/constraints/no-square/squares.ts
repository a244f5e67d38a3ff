import type { Size } from '../../board/geometry.js';
import type { Engine } from '../../engine/engine.js';
import type { PatternTable } from '../../engine/pattern-table.js';

/** Lays a table on every 2×2 square. Its slots are top left, top right, bottom left, bottom right. */
export function layOnSquares(engine: Engine, { width, height }: Size, table: PatternTable): void {
  const cells = [0, 0, 0, 0];
  for (let row = 0; row + 1 < height; row++) {
    for (let col = 0; col + 1 < width; col++) {
      cells[0] = row * width + col;
      cells[1] = cells[0] + 1;
      cells[2] = cells[0] + width;
      cells[3] = cells[2] + 1;
      engine.tables.add(table, cells);
    }
  }
}
