import { OFF_BOARD, type Size } from '../../board/geometry.js';
import { OPEN, type Colour } from '../../board/marks.js';
import { NO_CELL, type Kind, type Label, type Propagator } from '../cause.js';
import type { Engine } from '../engine.js';
import { frameOf } from '../frame.js';
import { ints } from '../int-arrays.js';
import type { Trail } from '../trail.js';
import type { Parting } from './connectivity.js';

/** The part of connection that is seen at a glance: a small piece with one open neighbour takes it. */
export class WayOuts implements Propagator {
  private readonly engine: Engine;
  private readonly trail: Trail;
  private readonly id: number;
  private readonly colour: Colour;
  private readonly kind: Kind<Parting>;
  private readonly largest: number;
  private readonly sides: Int32Array;
  /** The cells of the colour that have been taken in, oldest first. */
  private readonly members: number[] = [];
  private readonly piece: Int32Array;
  private readonly visited: Int32Array;
  private walk = 0;
  /** A piece that a later walk than this has met needs no other until the next round. */
  private lastOfRound = 0;
  private head = 0;

  constructor(engine: Engine, size: Size, colour: Colour, kind: Kind<Parting>, largest: number) {
    this.engine = engine;
    this.trail = engine.trail;
    this.id = engine.trail.register(this);
    this.colour = colour;
    this.kind = kind;
    this.largest = largest;
    this.sides = frameOf(size).sides;
    this.piece = ints(largest);
    this.visited = ints(engine.marks.length);
  }

  propagate(): boolean {
    const { trail, sides, members } = this;
    const from = this.head;
    const size = trail.size;
    this.lastOfRound = this.walk;
    const known = members.length;
    for (; this.head < size; this.head++) {
      const cell = trail.cells[this.head];
      if (trail.marks[cell] === this.colour) members.push(cell);
    }
    // A piece that was all there is has to grow once there is another.
    if (known > 0 && known <= this.largest && members.length > known) this.tryPiece(members[0]);
    for (let position = from; position < size; position++) {
      const cell = trail.cells[position];
      if (trail.marks[cell] === this.colour) this.tryPiece(cell);
      else for (let side = 4 * cell; side < 4 * cell + 4; side++) this.tryPiece(sides[side]);
    }
    this.engine.budget.spent += (size - from) >> 1;
    return true;
  }

  rewind(size: number): void {
    const { members, trail } = this;
    while (members.length > 0 && trail.positions[members[members.length - 1]] >= size)
      members.pop();
    this.head = Math.min(this.head, size);
  }

  private tryPiece(start: number): void {
    const { trail } = this;
    if (start === OFF_BOARD || trail.marks[start] !== this.colour) return;
    if (this.visited[start] > this.lastOfRound) return;
    const exit = this.onlyExit(start, trail.size);
    if (exit === NO_CELL || this.outsider() === NO_CELL) return;
    trail.imply(exit, this.colour, this.id, start);
  }

  /** Walks the piece at `start`, and adds the cells that close it in to `border`. */
  private onlyExit(start: number, horizon: number, border?: number[]): number {
    const { trail, sides, piece, visited } = this;
    const walk = ++this.walk;
    let exit = NO_CELL;
    piece[0] = start;
    visited[start] = walk;
    for (let next = 0, count = 1; next < count; next++) {
      for (let side = 4 * piece[next]; side < 4 * piece[next] + 4; side++) {
        const cell = sides[side];
        if (cell === OFF_BOARD || visited[cell] === walk) continue;
        visited[cell] = walk;
        const mark = trail.markAt(cell, horizon);
        if (mark === OPEN ? exit !== NO_CELL : mark === this.colour && count === this.largest) {
          return NO_CELL;
        }
        if (mark === OPEN) exit = cell;
        else if (mark === this.colour) piece[count++] = cell;
        else border?.push(cell);
      }
    }
    return exit;
  }

  /** A member that the last walk did not meet. */
  private outsider(): number {
    return this.members.find((cell) => this.visited[cell] !== this.walk) ?? NO_CELL;
  }

  explain(_cell: number, _colour: number, start: number, horizon: number, into: number[]): void {
    this.onlyExit(start, horizon, into);
    into.push(start, this.outsider());
  }

  label(start: number): Label {
    const data: Parting = {
      colour: this.colour,
      ends: [start, this.outsider()],
      spansBoard: false,
    };
    return { kind: this.kind, subject: NO_CELL, data };
  }
}
