import { OPEN, type Colour } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { Agenda, NO_TASK } from '../../engine/agenda.js';
import { NO_CELL, type Label, type Propagator } from '../../engine/cause.js';
import type { Engine } from '../../engine/engine.js';
import { frameOf } from '../../engine/frame.js';
import { ints } from '../../engine/int-arrays.js';
import type { Trail } from '../../engine/trail.js';
import { Reach } from './reach.js';

/** The numbered circles of a puzzle, and what the rules that read them share. */
export class Circles {
  readonly cells: number[] = [];
  readonly totals: number[] = [];
  readonly sides: Int32Array;
  readonly reach: Reach;
  /** By circle: 1 while it is met and sealed, and so has no more to say. */
  readonly settled: Int32Array;

  constructor(engine: Engine, puzzle: Puzzle) {
    for (let cell = 0; cell < puzzle.clues.length; cell++) {
      const total = puzzle.clues[cell]?.[0];
      if (typeof total !== 'number') continue;
      this.cells.push(cell);
      this.totals.push(total);
    }
    this.sides = frameOf(puzzle).sides;
    this.reach = new Reach(engine.trail, this.sides);
    this.settled = ints(this.cells.length);
  }
}

/** A deduction's detail is its circle's number, above this many bits that say what kind it is. */
export const KIND_BITS = 4;
export const KIND_MASK = (1 << KIND_BITS) - 1;

/** A way of reading one circle at a time, redone when a cell that it looked at changes. */
export abstract class CircleRule implements Propagator {
  protected readonly engine: Engine;
  protected readonly trail: Trail;
  protected readonly circles: Circles;
  protected readonly agenda: Agenda;
  private readonly id: number;
  private readonly kinds: readonly string[];

  constructor(engine: Engine, circles: Circles, kinds: readonly string[]) {
    this.engine = engine;
    this.trail = engine.trail;
    this.circles = circles;
    this.agenda = new Agenda(engine.trail, circles.cells.length);
    this.id = engine.trail.register(this);
    this.kinds = kinds;
  }

  /** Deduces from the circle with this number. False on a contradiction. */
  protected abstract read(index: number): boolean;

  abstract explain(
    cell: number,
    colour: number,
    detail: number,
    horizon: number,
    into: number[],
  ): void;

  propagate(): boolean {
    const { trail, agenda } = this;
    const size = trail.size;
    while (trail.size === size) {
      const index = agenda.next();
      if (index === NO_TASK) break;
      if (!this.circles.settled[index] && !this.read(index)) return false;
    }
    return true;
  }

  rewind(size: number): void {
    this.agenda.rewind(size);
  }

  label(detail: number): Label {
    return { kind: this.kinds[detail & KIND_MASK], clue: this.circles.cells[detail >> KIND_BITS] };
  }

  protected deduce(cell: number, colour: Colour, index: number, kind: number): void {
    this.trail.imply(cell, colour, this.id, (index << KIND_BITS) | kind);
  }

  protected fail(index: number, kind: number): false {
    return this.trail.fail(this.id, (index << KIND_BITS) | kind, NO_CELL);
  }

  /** Watches the open ones among the first `count` of `cells`. */
  protected watch(index: number, cells: Int32Array, count: number, colour: Colour): void {
    const { marks } = this.trail;
    for (let at = 0; at < count; at++) {
      if (marks[cells[at]] === OPEN) this.agenda.watch(index, cells[at], colour);
    }
  }
}
