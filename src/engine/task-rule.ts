import { OPEN, type Colour } from '../board/marks.js';
import { Agenda, NO_TASK } from './agenda.js';
import { NO_CELL, type Label, type Propagator } from './cause.js';
import type { Engine } from './engine.js';
import type { Trail } from './trail.js';

/** A deduction's detail is its task's number, above this many bits that say what kind it is. */
export const KIND_BITS = 4;
export const KIND_MASK = (1 << KIND_BITS) - 1;

/**
 * A rule that is read one task at a time, such as one clue, and read again when a cell that it
 * watches is decided.
 */
export abstract class TaskRule implements Propagator {
  protected readonly engine: Engine;
  protected readonly trail: Trail;
  protected readonly agenda: Agenda;
  private readonly id: number;

  constructor(engine: Engine, taskCount: number) {
    this.engine = engine;
    this.trail = engine.trail;
    this.agenda = new Agenda(engine.trail, taskCount);
    this.id = engine.trail.register(this);
  }

  /** Deduces from one task, and charges the budget for it. False on a contradiction. */
  protected abstract read(task: number): boolean;

  abstract explain(
    cell: number,
    colour: number,
    detail: number,
    horizon: number,
    into: number[],
  ): void;

  abstract label(detail: number, cell: number): Label;

  propagate(): boolean {
    const { trail, agenda } = this;
    const { budget } = this.engine;
    const size = trail.size;
    while (trail.size === size && !budget.exhausted) {
      const task = agenda.next();
      if (task === NO_TASK) break;
      if (!this.read(task)) return false;
    }
    return true;
  }

  rewind(size: number): void {
    this.agenda.rewind(size);
  }

  /** False if the cell already has the other colour. */
  protected deduce(cell: number, colour: Colour, task: number, kind: number): boolean {
    return this.trail.imply(cell, colour, this.id, (task << KIND_BITS) | kind);
  }

  protected fail(task: number, kind: number): false {
    return this.trail.fail(this.id, (task << KIND_BITS) | kind, NO_CELL);
  }

  /** Watches the open ones among the first `count` of `cells`. */
  protected watch(task: number, cells: ArrayLike<number>, count: number, colour: Colour): void {
    const { marks } = this.trail;
    for (let at = 0; at < count; at++) {
      if (marks[cells[at]] === OPEN) this.agenda.watch(task, cells[at], colour);
    }
  }
}
