import type { Colour } from '../board/marks.js';

/** Stands for "no cell": the target of an outright contradiction, or the clue of a general rule. */
export const NO_CELL = -1;

/** Anything that makes deductions. It is asked for its reasons only when someone needs them. */
export interface Source {
  /**
   * Adds to `into` the decided cells that forced `cell` to `colour` (or, for `NO_CELL`, that
   * contradict each other). `detail` is what the source passed when it made the deduction, and
   * only cells decided before trail position `horizon` may be cited.
   */
  explain(cell: number, colour: number, detail: number, horizon: number, into: number[]): void;
  /** The kind of deduction that `detail` stands for, and the clue it read. */
  label(detail: number): Label;
}

/** A rule too wide for clauses or a table. It runs whenever those have nothing left to say. */
export interface Propagator extends Source {
  /** Takes in the trail since its last call and deduces from it. False on a contradiction. */
  propagate(): boolean;
  /** Forgets all but the first `size` entries of the trail. */
  rewind(size: number): void;
}

export interface Label {
  readonly kind: string;
  /** The cell that the rule is centred on, usually a clue, or `NO_CELL`. */
  readonly clue: number;
}

/** Why something follows: the rule, and the decided cells it rests on. */
export interface Reason extends Label {
  readonly because: readonly number[];
}

export interface Deduction extends Reason {
  readonly cell: number;
  readonly colour: Colour;
}

/** A rule that cannot hold. If it wanted a cell to be the colour it is not, that cell is `cell`. */
export interface Contradiction extends Reason {
  readonly cell: number;
}
