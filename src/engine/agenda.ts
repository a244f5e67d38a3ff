import { grown, ints } from './int-arrays.js';
import { literalOf } from './literal.js';
import type { Trail } from './trail.js';

export const NO_TASK = -1;

// A watch is these fields. Those of one literal form a list, newest first, that ends in 0.
const TASK = 0;
const NEXT = 1;
const LITERAL = 2;
const MADE_AT = 3;
const FILTER_BEFORE = 4;
const FIELDS = 5;

/** A filter has one bit for every task whose number leaves the same remainder by this. */
const FILTER_BITS = 32;

/**
 * Numbered tasks that a propagator must redo when certain cells are decided. Each starts out due.
 * Watches are undone with the trail, so they stay few.
 */
export class Agenda {
  private readonly trail: Trail;
  private readonly firstWatch: Int32Array;
  /** By literal: a filter of the tasks that watch it, which usually spares a walk down the list. */
  private readonly filters: Int32Array;
  private watches: Int32Array;
  private watchesEnd = FIELDS;
  /** The due tasks, in a ring. */
  private readonly queue: Int32Array;
  private front = 0;
  private dueCount: number;
  private readonly isDue: Int32Array;
  private head = 0;

  constructor(trail: Trail, taskCount: number) {
    this.trail = trail;
    this.firstWatch = ints(2 * trail.marks.length);
    this.filters = ints(2 * trail.marks.length);
    this.watches = ints(2 * FIELDS * trail.marks.length);
    this.queue = ints(taskCount);
    this.isDue = ints(taskCount).fill(1);
    this.dueCount = taskCount;
    this.queueAll();
  }

  private queueAll(): void {
    for (let task = 0; task < this.queue.length; task++) this.queue[task] = task;
  }

  /** Makes `task` due again if the open `cell` gets `colour`. */
  watch(task: number, cell: number, colour: number): void {
    const literal = literalOf(cell, colour);
    const mayWatch = (this.filters[literal] >> task) & 1;
    if (!mayWatch || (this.queue.length > FILTER_BITS && !this.isWatching(task, literal))) {
      this.add(task, literal);
    }
  }

  private isWatching(task: number, literal: number): boolean {
    const { watches } = this;
    let watch = this.firstWatch[literal];
    while (watch !== 0 && watches[watch + TASK] !== task) watch = watches[watch + NEXT];
    return watch !== 0;
  }

  private add(task: number, literal: number): void {
    const watch = this.watchesEnd;
    this.watchesEnd += FIELDS;
    if (this.watchesEnd > this.watches.length) this.watches = grown(this.watches, this.watchesEnd);
    const { watches } = this;
    watches[watch + TASK] = task;
    watches[watch + NEXT] = this.firstWatch[literal];
    watches[watch + LITERAL] = literal;
    watches[watch + MADE_AT] = this.head;
    watches[watch + FILTER_BEFORE] = this.filters[literal];
    this.filters[literal] |= 1 << task;
    this.firstWatch[literal] = watch;
  }

  /** The task that has been due longest, or `NO_TASK`. */
  next(): number {
    const { trail, watches, queue, isDue } = this;
    for (; this.head < trail.size; this.head++) {
      const cell = trail.cells[this.head];
      let watch = this.firstWatch[literalOf(cell, trail.marks[cell])];
      for (; watch !== 0; watch = watches[watch + NEXT]) {
        const task = watches[watch + TASK];
        if (isDue[task]) continue;
        isDue[task] = 1;
        const back = this.front + this.dueCount++;
        queue[back < queue.length ? back : back - queue.length] = task;
      }
    }
    return this.take();
  }

  rewind(size: number): void {
    const { watches } = this;
    while (this.dueCount > 0) this.take();
    while (this.watchesEnd > FIELDS && watches[this.watchesEnd - FIELDS + MADE_AT] > size) {
      this.watchesEnd -= FIELDS;
      const literal = watches[this.watchesEnd + LITERAL];
      this.firstWatch[literal] = watches[this.watchesEnd + NEXT];
      this.filters[literal] = watches[this.watchesEnd + FILTER_BEFORE];
    }
    this.head = Math.min(this.head, size);
  }

  private take(): number {
    if (this.dueCount === 0) return NO_TASK;
    const task = this.queue[this.front];
    this.front = this.front + 1 === this.queue.length ? 0 : this.front + 1;
    this.dueCount--;
    this.isDue[task] = 0;
    return task;
  }
}
