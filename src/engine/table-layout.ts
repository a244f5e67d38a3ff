import { OFF_BOARD, type Offset } from '../board/geometry.js';
import type { Colour } from '../board/marks.js';
import type { Frame } from './frame.js';
import { ints, type Allocator } from './int-arrays.js';
import { MAX_SLOTS, SLOT_WEIGHTS } from './pattern-table.js';

export const SLOT_BITS = 3;
export const SLOT_MASK = MAX_SLOTS - 1;

/** The cells that a pattern table reads. */
export interface Stencil {
  /** By slot: where it lies, at most one step from the cell that the table is placed on. */
  readonly offsets: readonly Offset[];
  /** The colour that a cell beyond the edge counts as. */
  readonly offBoard: Colour;
}

/**
 * A stencil placed on each of some cells, its anchors. It never changes, so boards of one size can
 * share it. A "use" is the number of a placing and one of its slots.
 */
export class TableLayout {
  readonly stencil: Stencil;
  readonly anchors: readonly number[];
  /** By placing: its state on an empty board. */
  readonly states: Int32Array;
  readonly cellOfUse: Int32Array;
  /** Each cell's uses form a list through these, ending in -1. */
  readonly firstUse: Int32Array;
  readonly nextUse: Int32Array;

  constructor(
    frame: Frame,
    stencil: Stencil,
    anchors: readonly number[],
    allocate: Allocator = ints,
  ) {
    this.stencil = stencil;
    this.anchors = anchors;
    this.states = allocate(anchors.length);
    this.cellOfUse = allocate(anchors.length * MAX_SLOTS);
    this.firstUse = allocate(frame.spotOf.length).fill(-1);
    this.nextUse = allocate(anchors.length * MAX_SLOTS);
    this.place(frame);
  }

  private place({ spotOf, cellOf, width }: Frame): void {
    const { anchors, states, cellOfUse, firstUse, nextUse } = this;
    const { offsets, offBoard } = this.stencil;
    for (let placed = 0; placed < anchors.length; placed++) {
      const spot = spotOf[anchors[placed]];
      for (let slot = 0; slot < offsets.length; slot++) {
        const use = (placed << SLOT_BITS) | slot;
        const cell = cellOf[spot + offsets[slot][0] * (width + 2) + offsets[slot][1]];
        cellOfUse[use] = cell;
        if (cell === OFF_BOARD) {
          states[placed] += offBoard * SLOT_WEIGHTS[slot];
        } else {
          nextUse[use] = firstUse[cell];
          firstUse[cell] = use;
        }
      }
    }
  }
}
