import { OFF_BOARD } from '../../board/geometry.js';
import type { Colour } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import type { Kind, Label, Propagator } from '../../engine/cause.js';
import type { Engine } from '../../engine/engine.js';
import { ints } from '../../engine/int-arrays.js';
import { literalOf } from '../../engine/literal.js';
import type { Trail } from '../../engine/trail.js';
import { pathsOf } from '../../layers/paths/paths.js';

export const FLOW: Kind = { id: 'flow', about: 'path', nature: 'neighbours' };

/** Shading spreads to the bulb, and white to the tip. A detail is the cell that it spread from. */
export class FlowRule implements Propagator {
  private readonly trail: Trail;
  private readonly id: number;
  /** By literal: the next cell to which that colour spreads, or `OFF_BOARD`. */
  private readonly onward: Int32Array;
  private readonly tubeOf: Int32Array;
  private head = 0;

  constructor({ trail }: Engine, puzzle: Puzzle) {
    this.trail = trail;
    this.id = trail.register(this);
    this.onward = ints(2 * trail.marks.length).fill(OFF_BOARD);
    this.tubeOf = ints(trail.marks.length);
    pathsOf(puzzle).forEach((tube, index) => {
      tube.forEach((cell, step) => {
        this.tubeOf[cell] = index;
        if (step === 0) return;
        this.onward[2 * cell] = tube[step - 1];
        this.onward[2 * tube[step - 1] + 1] = cell;
      });
    });
  }

  propagate(): boolean {
    const { trail, onward } = this;
    const { marks } = trail;
    while (this.head < trail.size) {
      const from = trail.cells[this.head++];
      const colour = marks[from] as Colour;
      let cell = onward[literalOf(from, colour)];
      for (; cell !== OFF_BOARD && marks[cell] !== colour; cell = onward[literalOf(cell, colour)]) {
        if (!trail.imply(cell, colour, this.id, from)) return false;
      }
    }
    return true;
  }

  rewind(size: number): void {
    this.head = Math.min(this.head, size);
  }

  explain(_cell: number, _colour: number, from: number, _horizon: number, into: number[]): void {
    into.push(from);
  }

  label(from: number): Label {
    return { kind: FLOW, subject: this.tubeOf[from] };
  }
}
