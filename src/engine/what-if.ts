import type { Colour } from '../board/marks.js';
import type { Contradiction, Deduction } from './cause.js';
import type { Engine } from './engine.js';

/** An assumption that fails, with only the deductions its contradiction depends on, in order. */
export interface Refutation {
  readonly chain: readonly Deduction[];
  readonly contradiction: Contradiction;
}

/** Tries a colour on an open cell of a board at its fixpoint, and leaves the board as it was. */
export function refute(engine: Engine, cell: number, colour: Colour): Refutation | undefined {
  const { trail } = engine;
  const start = trail.size;
  let refutation: Refutation | undefined;
  if (!engine.assume(cell, colour)) {
    const contradiction = trail.contradiction();
    const needed = new Set(contradiction.because);
    const chain: Deduction[] = [];
    for (let position = trail.size - 1; position > start; position--) {
      const link = trail.cells[position];
      const deduction = needed.has(link) && trail.deductionOf(link);
      if (!deduction) continue;
      chain.push(deduction);
      for (const cited of deduction.because) needed.add(cited);
    }
    refutation = { chain: chain.reverse(), contradiction };
  }
  engine.backtrack(engine.level - 1);
  return refutation;
}
