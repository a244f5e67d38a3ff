import { OFF_BOARD } from '../board/geometry.js';
import { OPEN, opposite, SHADED, WHITE } from '../board/marks.js';
import { NO_CELL, type Label, type Source } from './cause.js';
import { grown, ints } from './int-arrays.js';
import { IMPOSSIBLE, MAX_SLOTS, QUIET, SLOT_WEIGHTS, type PatternTable } from './pattern-table.js';
import type { Trail } from './trail.js';

const SLOT_BITS = 3;
const SLOT_MASK = MAX_SLOTS - 1;

/**
 * Pattern tables laid on the board. Each keeps its state up to date as cells are decided, so
 * propagating one is a single look-up. A "use" is a placed table's number and one of its slots.
 */
export class Tables implements Source {
  private readonly trail: Trail;
  private readonly id: number;
  private readonly tables: PatternTable[] = [];
  private readonly subjects: number[] = [];
  private states = ints(0);
  private cellOfUse = ints(0);
  /** Each cell's uses form a list through these, ending in -1. */
  private nextUse = ints(0);
  private readonly firstUse: Int32Array;
  private readonly order = ints(MAX_SLOTS);

  constructor(trail: Trail) {
    this.trail = trail;
    this.id = trail.register(this);
    this.firstUse = ints(trail.marks.length).fill(-1);
  }

  /** Lays `table` on `cells`, one a slot. All tables are placed before the first propagation. */
  add(table: PatternTable, cells: readonly number[], subject = NO_CELL): void {
    const placed = this.tables.push(table) - 1;
    this.subjects.push(subject);
    if (placed === this.states.length) {
      this.states = grown(this.states, 2 * this.firstUse.length);
      this.cellOfUse = grown(this.cellOfUse, this.states.length * MAX_SLOTS);
      this.nextUse = grown(this.nextUse, this.states.length * MAX_SLOTS);
    }
    for (let slot = 0; slot < table.slots; slot++) {
      const cell = cells[slot];
      const use = (placed << SLOT_BITS) | slot;
      this.cellOfUse[use] = cell;
      if (cell === OFF_BOARD) {
        this.states[placed] += table.offBoard * SLOT_WEIGHTS[slot];
      } else {
        this.nextUse[use] = this.firstUse[cell];
        this.firstUse[cell] = use;
      }
    }
  }

  /** Deduces from every table as it stands. False on a contradiction. */
  readAll(): boolean {
    for (let placed = 0; placed < this.tables.length; placed++) {
      if (!this.read(placed)) return false;
    }
    return true;
  }

  /** Takes in a decided cell and deduces from its tables. False on a contradiction. */
  take(cell: number, colour: number): boolean {
    const { states, nextUse, tables } = this;
    let consistent = true;
    for (let use = this.firstUse[cell]; use >= 0; use = nextUse[use]) {
      const placed = use >> SLOT_BITS;
      const state = (states[placed] += colour * SLOT_WEIGHTS[use & SLOT_MASK]);
      // Even after a contradiction every state is updated, since `adjust` will undo them all.
      if (consistent && tables[placed].outcomes[state] !== QUIET) consistent = this.read(placed);
    }
    return consistent;
  }

  /** Enters a cell's colour in its tables without deducing, or with a negative one takes it out. */
  adjust(cell: number, colour: number): void {
    const { states, nextUse } = this;
    for (let use = this.firstUse[cell]; use >= 0; use = nextUse[use]) {
      states[use >> SLOT_BITS] += colour * SLOT_WEIGHTS[use & SLOT_MASK];
    }
  }

  private read(placed: number): boolean {
    const outcome = this.tables[placed].outcome(this.states[placed]);
    if (outcome === IMPOSSIBLE) return this.trail.fail(this.id, placed << SLOT_BITS);
    for (let forced = outcome & ~QUIET; forced !== 0; forced &= forced - 1) {
      const bit = 31 - Math.clz32(forced & -forced);
      const use = (placed << SLOT_BITS) | (bit & SLOT_MASK);
      const colour = bit < MAX_SLOTS ? SHADED : WHITE;
      if (!this.trail.imply(this.cellOfUse[use], colour, this.id, use)) return false;
    }
    return true;
  }

  /** Drops the table's cells, latest first, for as long as the rest still force the result. */
  explain(cell: number, colour: number, use: number, horizon: number, into: number[]): void {
    const { trail, cellOfUse, order } = this;
    const { positions, marks } = trail;
    const table = this.tables[use >> SLOT_BITS];
    const base = use & ~SLOT_MASK;
    let state = cell === NO_CELL ? 0 : opposite(colour) * SLOT_WEIGHTS[use & SLOT_MASK];
    let decided = 0;
    for (let slot = 0; slot < table.slots; slot++) {
      const other = cellOfUse[base + slot];
      if (other === OFF_BOARD) {
        state += table.offBoard * SLOT_WEIGHTS[slot];
      } else if (other !== cell && trail.markAt(other, horizon) !== OPEN) {
        state += marks[other] * SLOT_WEIGHTS[slot];
        let place = decided++;
        for (; place > 0; place--) {
          if (positions[cellOfUse[base + order[place - 1]]] > positions[other]) break;
          order[place] = order[place - 1];
        }
        order[place] = slot;
      }
    }
    for (let place = 0; place < decided; place++) {
      const other = cellOfUse[base + order[place]];
      const without = state - marks[other] * SLOT_WEIGHTS[order[place]];
      if (table.outcome(without) === IMPOSSIBLE) state = without;
      else into.push(other);
    }
  }

  label(use: number): Label {
    return { kind: this.tables[use >> SLOT_BITS].kind, subject: this.subjects[use >> SLOT_BITS] };
  }
}
