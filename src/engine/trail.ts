import { OPEN, opposite, type Colour, type Marks } from '../board/marks.js';
import { NO_CELL, type Contradiction, type Deduction, type Source } from './cause.js';
import { ints } from './int-arrays.js';

/** The source of a cell that was given or assumed. */
export const ASSUMED = -1;

/** The decided cells in order, each with its cause. It is both the work queue and the undo log. */
export class Trail {
  readonly marks: Marks;
  readonly cells: Int32Array;
  size = 0;
  /** How many assumptions are in force. Level 0 holds what is simply true. */
  level = 0;
  /** The trail's size when the assumption that opens level i + 1 was made. */
  readonly levelStarts: number[] = [];

  // By cell, and meaningful only while it is decided.
  readonly positions: Int32Array;
  readonly levels: Int32Array;
  readonly sources: Int32Array;
  readonly details: Int32Array;

  /** While set, deductions are listed here instead of being made. */
  listing: Deduction[] | undefined = undefined;
  /** While set, deductions are dropped, so only an outright contradiction shows. */
  muted = false;

  private readonly registered: Source[] = [];
  private readonly explainers: Source['explain'][] = [];
  private failedSource = 0;
  private failedDetail = 0;
  private failedCell = NO_CELL;

  constructor(cellCount: number) {
    this.marks = new Uint8Array(cellCount);
    this.cells = ints(cellCount);
    this.positions = ints(cellCount);
    this.levels = ints(cellCount);
    this.sources = ints(cellCount);
    this.details = ints(cellCount);
  }

  /** Returns the number by which `source` signs its deductions. */
  register(source: Source): number {
    this.explainers.push(source.explain.bind(source));
    return this.registered.push(source) - 1;
  }

  /** Decides an open cell. */
  push(cell: number, colour: number, source: number, detail: number): void {
    this.marks[cell] = colour;
    this.positions[cell] = this.size;
    this.levels[cell] = this.level;
    this.sources[cell] = source;
    this.details[cell] = detail;
    this.cells[this.size++] = cell;
  }

  /** Decides the cells that are decided in `given`. */
  pushAll(given: Marks): void {
    for (let cell = 0; cell < given.length; cell++) {
      if (given[cell] !== OPEN) this.push(cell, given[cell], ASSUMED, 0);
    }
  }

  /** Reopens the cells of every level above `level`. */
  undoTo(level: number): void {
    const { cells, marks, size } = this;
    this.size = this.levelStarts[level];
    this.level = level;
    for (let position = this.size; position < size; position++) marks[cells[position]] = OPEN;
  }

  /** Makes a deduction. False if the cell already has the other colour. */
  imply(cell: number, colour: Colour, source: number, detail: number): boolean {
    const mark = this.marks[cell];
    if (mark !== OPEN) return mark === colour || this.fail(source, detail, cell);
    if (this.listing) this.listing.push(this.describe(cell, colour, source, detail, this.size));
    else if (!this.muted) this.push(cell, colour, source, detail);
    return true;
  }

  /** Records a contradiction. Always false, so that a propagator can return it. */
  fail(source: number, detail: number, cell = NO_CELL): false {
    this.failedSource = source;
    this.failedDetail = detail;
    this.failedCell = cell;
    return false;
  }

  /** The mark that `cell` had when the trail was `horizon` long. */
  markAt(cell: number, horizon: number): number {
    // Without a branch: which way it would go is too hard for the processor to predict.
    return this.marks[cell] & ((this.positions[cell] - horizon) >> 31);
  }

  /** Adds to `into` the cells that a deduced cell rests on. */
  explain(cell: number, into: number[]): void {
    const explain = this.explainers[this.sources[cell]];
    explain(cell, this.marks[cell], this.details[cell], this.positions[cell], into);
  }

  /** Adds to `into` the cells of the last contradiction. */
  explainFailure(into: number[]): void {
    const cell = this.failedCell;
    const wanted = cell === NO_CELL ? OPEN : opposite(this.marks[cell]);
    this.explainers[this.failedSource](cell, wanted, this.failedDetail, this.size, into);
    if (cell !== NO_CELL) into.push(cell);
  }

  /** How a decided cell came about, or undefined if it was given or assumed. */
  deductionOf(cell: number): Deduction | undefined {
    const source = this.sources[cell];
    if (source === ASSUMED) return undefined;
    const colour = this.marks[cell] as Colour;
    return this.describe(cell, colour, source, this.details[cell], this.positions[cell]);
  }

  /** The last contradiction. Ask before undoing anything. */
  contradiction(): Contradiction {
    const because: number[] = [];
    this.explainFailure(because);
    const cell = this.failedCell;
    const { kind, subject, data } = this.registered[this.failedSource].label(
      this.failedDetail,
      cell,
    );
    return { kind, subject, data, cell, because: [...new Set(because)] };
  }

  private describe(
    cell: number,
    colour: Colour,
    source: number,
    detail: number,
    horizon: number,
  ): Deduction {
    const because: number[] = [];
    this.explainers[source](cell, colour, detail, horizon, because);
    const { kind, subject, data } = this.registered[source].label(detail, cell);
    return { kind, subject, data, cell, colour, because };
  }
}
