import { WHITE } from '../../board/marks.js';
import { NO_CELL } from '../../engine/cause.js';
import { ints } from '../../engine/int-arrays.js';
import type { Trail } from '../../engine/trail.js';
import type { Pieces } from './pieces.js';

/** Follows the white pieces that have no clue. */
export class LoosePieces {
  /** One cell of each, as of the last update. */
  cells: number[] = [];
  private readonly trail: Trail;
  private readonly pieces: Pieces;
  /** Cells that have left the list, each with the horizon at which it did. */
  private readonly joined: number[] = [];
  private readonly listedIn: Int32Array;
  private round = 0;
  private head = 0;

  constructor(trail: Trail, pieces: Pieces) {
    this.trail = trail;
    this.pieces = pieces;
    this.listedIn = ints(trail.marks.length);
  }

  update(): void {
    const { trail, pieces, cells, listedIn } = this;
    for (; this.head < pieces.horizon; this.head++) {
      if (trail.marks[trail.cells[this.head]] === WHITE) cells.push(trail.cells[this.head]);
    }
    const round = ++this.round;
    let kept = 0;
    for (const cell of cells) {
      const piece = pieces.at(cell);
      if (pieces.clue[piece] === NO_CELL && listedIn[piece] !== round) cells[kept++] = cell;
      else this.joined.push(cell, this.head);
      listedIn[piece] = round;
    }
    while (cells.length > kept) cells.pop();
  }

  rewind(size: number): void {
    const { joined, cells } = this;
    const { positions } = this.trail;
    if (this.head <= size) return;
    while (joined.length > 0 && joined[joined.length - 1] > size) {
      joined.pop();
      cells.push(joined.pop() as number);
    }
    this.cells = cells.filter((cell) => positions[cell] < size);
    this.head = size;
  }
}
