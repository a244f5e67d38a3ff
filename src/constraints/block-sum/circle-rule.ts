import { clueCells, type Puzzle } from '../../board/puzzle.js';
import type { Kind, Label } from '../../engine/cause.js';
import type { Engine } from '../../engine/engine.js';
import { frameOf } from '../../engine/frame.js';
import { ints } from '../../engine/int-arrays.js';
import { KIND_BITS, KIND_MASK, TaskRule } from '../../engine/task-rule.js';
import { Reach } from './reach.js';

/** The numbered circles of a puzzle, and what the rules that read them share. */
export class Circles {
  readonly cells: readonly number[];
  readonly totals: readonly number[];
  readonly sides: Int32Array;
  readonly reach: Reach;
  /** By circle: 1 while it is met and sealed, and so has no more to say. */
  readonly settled: Int32Array;

  constructor(engine: Engine, puzzle: Puzzle) {
    const { clues } = puzzle;
    this.cells = clueCells(puzzle).filter((cell) => clues[cell]?.[0] !== '?');
    this.totals = this.cells.map((cell) => clues[cell]?.[0] as number);
    this.sides = frameOf(puzzle).sides;
    this.reach = new Reach(engine.trail, this.sides);
    this.settled = ints(this.cells.length);
  }
}

/** A way of reading one circle at a time. */
export abstract class CircleRule extends TaskRule {
  protected readonly circles: Circles;

  constructor(engine: Engine, circles: Circles) {
    super(engine, circles.cells.length);
    this.circles = circles;
  }

  /** Deduces from a circle that is not settled. False on a contradiction. */
  protected abstract readCircle(index: number): boolean;

  protected abstract kindOf(code: number): Kind;

  protected read(index: number): boolean {
    return this.circles.settled[index] === 1 || this.readCircle(index);
  }

  label(detail: number): Label {
    return {
      kind: this.kindOf(detail & KIND_MASK),
      subject: this.circles.cells[detail >> KIND_BITS],
    };
  }
}
