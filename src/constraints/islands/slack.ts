import { OFF_BOARD } from '../../board/geometry.js';
import { OPEN, SHADED, WHITE } from '../../board/marks.js';
import { NO_CELL } from '../../engine/cause.js';
import { ints } from '../../engine/int-arrays.js';
import type { Trail } from '../../engine/trail.js';
import { CellQueue } from './cell-queue.js';
import { ANY_SIZE, SHARED, type Pieces } from './pieces.js';

export const OUT_OF_REACH = -1;
/** Only a `?` gives this much, and then more is no better. */
const PLENTY = ANY_SIZE >> 1;

/**
 * By cell, the most cells that any island would have left after growing to it. A cell beside an
 * island can only be that island's, so routes never cross and one number a cell serves for all.
 * A loose piece is taken whole. Only what a change disturbs is worked out again.
 */
export class Slack {
  readonly values: Int32Array;
  /** By cell: the last update in which it, or a piece beside it, changed. */
  readonly changedIn: Int32Array;
  updates = 0;
  /** The open cells and loose pieces that the last update found out of reach. */
  readonly stranded: number[] = [];

  private readonly trail: Trail;
  private readonly pieces: Pieces;
  /** Changed cells, and the complements of those that have been white. */
  private readonly changes: number[] = [];
  private readonly doubted: CellQueue;
  private readonly rising: CellQueue;
  private readonly touched: number[] = [];
  private head = 0;

  constructor(trail: Trail, pieces: Pieces) {
    const { length } = trail.marks;
    this.trail = trail;
    this.pieces = pieces;
    this.values = ints(length).fill(OUT_OF_REACH);
    this.changedIn = ints(length);
    this.doubted = new CellQueue(length);
    this.rising = new CellQueue(length);
  }

  rewind(size: number): void {
    const { stranded } = this;
    this.note(size, this.head);
    this.head = Math.min(this.head, size);
    // They may not have been shaded, and must be found again if they are still out of reach.
    while (stranded.length > 0) this.changes.push(stranded.pop() as number);
  }

  update(): void {
    const { pieces, values, changes, doubted, rising, touched, stranded } = this;
    this.note(this.head, pieces.horizon);
    this.head = pieces.horizon;
    if (this.updates++ === 0) {
      changes.length = 0;
      for (let cell = 0; cell < values.length; cell++)
        if (pieces.mark(cell) !== SHADED) touched.push(cell);
      for (const cell of touched) if (pieces.mark(cell) === OPEN) rising.add(cell);
    }
    while (changes.length > 0) this.takeIn(changes.pop() as number);
    while (doubted.size > 0) {
      const node = doubted.take();
      if (values[node] !== OUT_OF_REACH && this.offer(node) < values[node]) this.drop(node);
    }
    while (rising.size > 0) {
      const node = rising.take();
      const offer = this.offer(node);
      if (offer > values[node] && values[node] < PLENTY) this.raise(node, offer);
    }
    for (const cell of touched) {
      if (values[cell] !== OUT_OF_REACH || pieces.mark(cell) === SHADED) continue;
      if (pieces.mark(cell) === OPEN || pieces.clue[pieces.at(cell)] === NO_CELL)
        stranded.push(cell);
    }
    touched.length = 0;
  }

  private note(from: number, to: number): void {
    const { cells, marks } = this.trail;
    for (let position = from; position < to; position++) {
      const cell = cells[position];
      this.changes.push(marks[cell] === WHITE ? ~cell : cell);
    }
  }

  private takeIn(change: number): void {
    const { pieces } = this;
    const cell = change < 0 ? ~change : change;
    if (pieces.mark(cell) === WHITE) this.touchPiece(pieces.at(cell));
    else this.touch(cell);
    if (change >= 0 || pieces.mark(cell) === WHITE) return;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const other = pieces.sides[side];
      if (pieces.mark(other) === WHITE) this.touchPiece(pieces.at(other));
      else if (pieces.mark(other) === OPEN) this.touch(other);
    }
  }

  private touch(cell: number): void {
    if (this.changedIn[cell] === this.updates) return;
    this.changedIn[cell] = this.updates;
    if (this.pieces.mark(cell) === SHADED) return this.drop(cell);
    this.doubted.add(cell);
    this.rising.add(cell);
    this.touched.push(cell);
  }

  private touchPiece(piece: number): void {
    const { pieces, changedIn, updates } = this;
    if (changedIn[piece] === updates) return;
    for (let cell = piece; cell !== NO_CELL; cell = pieces.next[cell]) {
      changedIn[cell] = updates;
      this.values[cell] = OUT_OF_REACH;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        if (pieces.mark(pieces.sides[side]) === OPEN) this.touch(pieces.sides[side]);
      }
    }
    pieces.work += pieces.size[piece];
    if (pieces.clue[piece] !== NO_CELL) return;
    this.rising.add(piece);
    this.touched.push(piece);
  }

  /** What its neighbours can give an open cell or a loose piece. */
  private offer(node: number): number {
    const { pieces } = this;
    pieces.work++;
    if (pieces.mark(node) === OPEN) {
      const island = pieces.claimant(node);
      if (island === SHARED) return OUT_OF_REACH;
      return (island === NO_CELL ? this.bestBeside(node) : pieces.spare(island)) - 1;
    }
    let best = OUT_OF_REACH;
    for (let cell = node; cell !== NO_CELL; cell = pieces.next[cell]) {
      best = Math.max(best, this.bestBeside(cell));
    }
    pieces.work += pieces.size[node];
    return best - pieces.size[node];
  }

  /** A piece's own cells do no harm here: they cannot offer as much as they have. */
  private bestBeside(cell: number): number {
    const { values } = this;
    const { sides } = this.pieces;
    let best = OUT_OF_REACH;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const other = sides[side];
      if (other !== OFF_BOARD && values[other] > best) best = values[other];
    }
    return best;
  }

  /** Takes away a value that has lost its support, and doubts those that may have rested on it. */
  private drop(node: number): void {
    const { pieces, values } = this;
    const { sides } = pieces;
    const old = values[node];
    const mark = pieces.mark(node);
    for (let cell = node; cell !== NO_CELL; cell = mark === WHITE ? pieces.next[cell] : NO_CELL) {
      values[cell] = OUT_OF_REACH;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const other = sides[side];
        if (other === OFF_BOARD || values[other] < 0 || values[other] >= old) continue;
        this.enqueue(this.doubted, other);
      }
    }
    if (mark === SHADED) return;
    this.rising.add(node);
    this.touched.push(node);
  }

  private raise(node: number, value: number): void {
    const { pieces, values } = this;
    const { sides } = pieces;
    const isPiece = pieces.mark(node) === WHITE;
    for (let cell = node; cell !== NO_CELL; cell = isPiece ? pieces.next[cell] : NO_CELL) {
      values[cell] = value;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const other = sides[side];
        if (other !== OFF_BOARD && values[other] < value - 1) this.enqueue(this.rising, other);
      }
    }
  }

  private enqueue(queue: CellQueue, cell: number): void {
    const { pieces } = this;
    const mark = pieces.mark(cell);
    if (mark === OPEN) queue.add(cell);
    else if (mark === WHITE && pieces.clue[pieces.at(cell)] === NO_CELL) queue.add(pieces.at(cell));
  }
}
