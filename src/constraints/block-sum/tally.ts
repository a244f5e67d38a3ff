import { OFF_BOARD } from '../../board/geometry.js';
import { SHADED, type Marks } from '../../board/marks.js';
import { ints } from '../../engine/int-arrays.js';
import type { Circles } from './circle-rule.js';

/** Measuring this many cells takes as long as the search takes over one unit of work. */
const CELLS_A_UNIT = 25;

/** Adds up the blocks beside some circles, on a board that is not the engine's. */
export class Tally {
  /** By circle: how far its total is over its number. */
  readonly excesses: Int32Array;
  /** By cell: the number of its block, or 0 if no circle counts it. */
  readonly blockOf: Int32Array;
  private readonly circles: Pick<Circles, 'cells' | 'totals' | 'sides'>;
  private readonly sizes: Int32Array;
  /** By block: the last circle that counted it, from 1. */
  private readonly countedBy: Int32Array;
  private readonly queue: Int32Array;

  constructor(circles: Pick<Circles, 'cells' | 'totals' | 'sides'>) {
    const cellCount = circles.sides.length / 4;
    this.circles = circles;
    this.excesses = ints(circles.cells.length);
    this.blockOf = ints(cellCount);
    this.sizes = ints(cellCount + 1);
    this.countedBy = ints(cellCount + 1);
    this.queue = ints(cellCount);
  }

  /** Returns the work that it took, in the search's units. */
  take(board: Marks): number {
    const { blockOf, sizes, countedBy } = this;
    const { cells, totals, sides } = this.circles;
    let blocks = 0;
    blockOf.fill(0);
    for (let index = 0; index < cells.length; index++) {
      let excess = -totals[index];
      for (let side = 4 * cells[index]; side < 4 * cells[index] + 4; side++) {
        const root = sides[side];
        if (root === OFF_BOARD || board[root] !== SHADED) continue;
        if (blockOf[root] === 0) this.measure(board, root, ++blocks);
        if (countedBy[blockOf[root]] !== index + 1) excess += sizes[blockOf[root]];
        countedBy[blockOf[root]] = index + 1;
      }
      this.excesses[index] = excess;
    }
    return Math.ceil(board.length / CELLS_A_UNIT);
  }

  private measure(board: Marks, root: number, block: number): void {
    const { blockOf, queue } = this;
    const { sides } = this.circles;
    let size = 1;
    queue[0] = root;
    blockOf[root] = block;
    for (let next = 0; next < size; next++) {
      for (let side = 4 * queue[next]; side < 4 * queue[next] + 4; side++) {
        const cell = sides[side];
        if (cell === OFF_BOARD || board[cell] !== SHADED || blockOf[cell] !== 0) continue;
        blockOf[cell] = block;
        queue[size++] = cell;
      }
    }
    this.sizes[block] = size;
    this.countedBy[block] = 0;
  }
}
