import { OPEN, type Marks } from '../board/marks.js';
import { NO_CELL } from './cause.js';
import { ints } from './int-arrays.js';

const DECAY = 0.9;
const RESCALE_AT = 1e100;
const ABSENT = -1;
/** Activity this far below the latest bump says nothing about the trouble at hand. */
const STALE = 1e-6;

/** Chooses the next cell to assume: the one most often in recent contradictions. */
export class Branching {
  private readonly activity: number[];
  private readonly heap: Int32Array;
  private readonly placeOf: Int32Array;
  private size = 0;
  private increment = 1;
  private cursor = 0;

  constructor(marks: Marks) {
    this.activity = new Array<number>(marks.length).fill(0.5);
    this.heap = ints(marks.length);
    this.placeOf = ints(marks.length).fill(ABSENT);
    this.listOpen(marks);
  }

  /** While all are alike, any order is a heap. */
  private listOpen(marks: Marks): void {
    for (let cell = 0; cell < marks.length; cell++) {
      if (marks[cell] === OPEN) this.heap[(this.placeOf[cell] = this.size++)] = cell;
    }
  }

  bump(cell: number, share = 1): void {
    this.activity[cell] += share * this.increment;
    if (this.placeOf[cell] !== ABSENT) this.rise(cell, this.placeOf[cell]);
  }

  /** Makes all earlier bumps count for less than those to come. */
  age(): void {
    this.increment /= DECAY;
    if (this.increment < RESCALE_AT) return;
    this.increment /= RESCALE_AT;
    for (let cell = 0; cell < this.activity.length; cell++) this.activity[cell] /= RESCALE_AT;
  }

  reopen(cell: number): void {
    if (this.placeOf[cell] === ABSENT) this.rise(cell, this.size++);
  }

  next(marks: Marks): number {
    while (this.size > 0) {
      const cell = this.heap[0];
      if (marks[cell] === OPEN) return this.isStale(cell) ? this.nextInTurn(marks) : cell;
      this.placeOf[cell] = ABSENT;
      if (--this.size > 0) this.sink(this.heap[this.size]);
    }
    return NO_CELL;
  }

  private isStale(cell: number): boolean {
    return this.activity[cell] < STALE * this.increment;
  }

  /**
   * Going on round the board, and not back to old trouble, settles each part of a large one once
   * rather than again after every restart.
   */
  private nextInTurn(marks: Marks): number {
    while (marks[this.cursor] !== OPEN) this.cursor = (this.cursor + 1) % marks.length;
    return this.cursor;
  }

  private rise(cell: number, from: number): void {
    const { heap, placeOf, activity } = this;
    let place = from;
    for (; place > 0; place = (place - 1) >> 1) {
      const parent = heap[(place - 1) >> 1];
      if (activity[parent] >= activity[cell]) break;
      heap[place] = parent;
      placeOf[parent] = place;
    }
    heap[place] = cell;
    placeOf[cell] = place;
  }

  private sink(cell: number): void {
    const { heap, placeOf, activity, size } = this;
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && activity[heap[child + 1]] > activity[heap[child]]) child++;
      if (activity[heap[child]] <= activity[cell]) break;
      heap[place] = heap[child];
      placeOf[heap[place]] = place;
      place = child;
    }
    heap[place] = cell;
    placeOf[cell] = place;
  }
}
