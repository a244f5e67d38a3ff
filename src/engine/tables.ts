import { OFF_BOARD } from '../board/geometry.js';
import { OPEN, opposite, SHADED, WHITE } from '../board/marks.js';
import { NO_CELL, type Label, type Source } from './cause.js';
import { copied, ints } from './int-arrays.js';
import { IMPOSSIBLE, MAX_SLOTS, QUIET, SLOT_WEIGHTS, type PatternTable } from './pattern-table.js';
import { SLOT_BITS, SLOT_MASK, type TableLayout } from './table-layout.js';
import type { Trail } from './trail.js';

/**
 * A pattern table for each placing of a layout. Each keeps its state up to date as cells are
 * decided, so propagating one is a single look-up.
 */
export class Tables implements Source {
  private readonly trail: Trail;
  private readonly id: number;
  private readonly layout: TableLayout;
  private readonly tables: readonly PatternTable[];
  private readonly states: Int32Array;
  private readonly order = ints(MAX_SLOTS);

  constructor(trail: Trail, layout: TableLayout, tables: readonly PatternTable[]) {
    this.trail = trail;
    this.id = trail.register(this);
    this.layout = layout;
    this.tables = tables;
    this.states = copied(layout.states);
  }

  /** Deduces from every table as it stands. False on a contradiction. */
  readAll(): boolean {
    const { states, tables } = this;
    for (let placed = 0; placed < tables.length; placed++) {
      if (tables[placed].outcomes[states[placed]] !== QUIET && !this.read(placed)) return false;
    }
    return true;
  }

  /** Takes in a decided cell and, while the board is `alive`, deduces. False once it is not. */
  take(cell: number, colour: number, alive: boolean): boolean {
    const { states, tables, trail } = this;
    const { firstUse, nextUse } = this.layout;
    // The table that decided the cell learns nothing from it.
    const own = trail.sources[cell] === this.id ? trail.details[cell] : -1;
    let consistent = alive;
    for (let use = firstUse[cell]; use >= 0; use = nextUse[use]) {
      const placed = use >> SLOT_BITS;
      const state = (states[placed] += colour * SLOT_WEIGHTS[use & SLOT_MASK]);
      if (tables[placed].outcomes[state] === QUIET || use === own) continue;
      consistent &&= this.read(placed);
    }
    return consistent;
  }

  /** Enters a stretch of the trail without deducing, or with a `sign` of -1 takes it out. */
  adjust(start: number, end: number, sign: number): void {
    const { states } = this;
    const { firstUse, nextUse } = this.layout;
    const { cells, marks } = this.trail;
    for (let position = start; position < end; position++) {
      const colour = sign * marks[cells[position]];
      for (let use = firstUse[cells[position]]; use >= 0; use = nextUse[use]) {
        states[use >> SLOT_BITS] += colour * SLOT_WEIGHTS[use & SLOT_MASK];
      }
    }
  }

  private read(placed: number): boolean {
    const outcome = this.tables[placed].outcome(this.states[placed]);
    if (outcome === IMPOSSIBLE) return this.trail.fail(this.id, placed << SLOT_BITS);
    for (let forced = outcome & ~QUIET; forced !== 0; forced &= forced - 1) {
      const bit = 31 - Math.clz32(forced & -forced);
      const use = (placed << SLOT_BITS) | (bit & SLOT_MASK);
      const colour = bit < MAX_SLOTS ? SHADED : WHITE;
      if (!this.trail.imply(this.layout.cellOfUse[use], colour, this.id, use)) return false;
    }
    return true;
  }

  /** Drops the table's cells, latest first, for as long as the rest still force the result. */
  explain(cell: number, colour: number, use: number, horizon: number, into: number[]): void {
    const { trail, order } = this;
    const { cellOfUse, stencil } = this.layout;
    const { positions, marks } = trail;
    const table = this.tables[use >> SLOT_BITS];
    const base = use & ~SLOT_MASK;
    let state = cell === NO_CELL ? 0 : opposite(colour) * SLOT_WEIGHTS[use & SLOT_MASK];
    let decided = 0;
    for (let slot = 0; slot < table.slots; slot++) {
      const other = cellOfUse[base + slot];
      if (other === OFF_BOARD) {
        state += stencil.offBoard * SLOT_WEIGHTS[slot];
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
    const { kind } = this.tables[use >> SLOT_BITS];
    const anchor = this.layout.anchors[use >> SLOT_BITS];
    return { kind, subject: kind.about === 'cell' ? anchor : NO_CELL };
  }
}
