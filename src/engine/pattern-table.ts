import { OPEN, SHADED } from '../board/marks.js';
import type { Kind } from './cause.js';

export const MAX_SLOTS = 8;

/** A state holds one mark a slot, as the digits of a number in base 3. */
export const SLOT_WEIGHTS = Int32Array.from({ length: MAX_SLOTS }, (_, slot) => 3 ** slot);

// An outcome's low byte is the open slots that must be shaded; its next byte, those to be white.
export const QUIET = 1 << 16;
export const IMPOSSIBLE = 1 << 17;

/** A rule over at most eight cells, given as the shadings it allows. Build once and share. */
export class PatternTable {
  readonly kind: Kind;
  readonly slots: number;
  /** By state; 0 until first asked for. */
  readonly outcomes: Int32Array;
  private readonly patterns: number[] = [];

  /** `allows` sees each full shading as bits, bit i set when slot i is shaded. */
  constructor(kind: Kind, slots: number, allows: (shaded: number) => boolean) {
    this.kind = kind;
    this.slots = slots;
    this.outcomes = new Int32Array(3 ** slots);
    for (let shaded = 0; shaded < 1 << slots; shaded++) {
      if (allows(shaded)) this.patterns.push(shaded);
    }
  }

  outcome(state: number): number {
    return this.outcomes[state] || (this.outcomes[state] = this.work(state));
  }

  private work(state: number): number {
    let decided = 0;
    let shaded = 0;
    for (let slot = 0, rest = state; rest > 0; slot++, rest = (rest / 3) | 0) {
      if (rest % 3 !== OPEN) decided |= 1 << slot;
      if (rest % 3 === SHADED) shaded |= 1 << slot;
    }
    const open = ((1 << this.slots) - 1) & ~decided;
    let alwaysShaded = open;
    let alwaysWhite = open;
    let fits = false;
    for (let at = 0; at < this.patterns.length; at++) {
      const pattern = this.patterns[at];
      if ((pattern & decided) !== shaded) continue;
      fits = true;
      alwaysShaded &= pattern;
      alwaysWhite &= ~pattern;
    }
    return fits ? QUIET | alwaysShaded | (alwaysWhite << 8) : IMPOSSIBLE;
  }
}
