import { OFF_BOARD, type Size } from '../../board/geometry.js';
import { SHADED, WHITE } from '../../board/marks.js';
import { NO_CELL, type Kind, type Label, type Propagator } from '../../engine/cause.js';
import { frameOf } from '../../engine/frame.js';
import type { Trail } from '../../engine/trail.js';

export const TOUCH: Kind = { id: 'touch', about: 'board', nature: 'neighbours' };

/** Whitens the neighbours of each shaded cell. Unlike tables, it costs nothing to lay. */
export class Apart implements Propagator {
  private readonly trail: Trail;
  private readonly id: number;
  private readonly sides: Int32Array;
  private head = 0;

  constructor(trail: Trail, size: Size) {
    this.trail = trail;
    this.id = trail.register(this);
    this.sides = frameOf(size).sides;
  }

  propagate(): boolean {
    const { trail, sides } = this;
    while (this.head < trail.size) {
      const cell = trail.cells[this.head++];
      if (trail.marks[cell] !== SHADED) continue;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        if (sides[side] !== OFF_BOARD && !trail.imply(sides[side], WHITE, this.id, cell))
          return false;
      }
    }
    return true;
  }

  rewind(size: number): void {
    this.head = Math.min(this.head, size);
  }

  explain(_cell: number, _colour: number, shaded: number, _horizon: number, into: number[]): void {
    into.push(shaded);
  }

  label(): Label {
    return { kind: TOUCH, subject: NO_CELL };
  }
}
