import type { Move } from '../board/marks.js';
import type { Contradiction, Deduction } from './cause.js';
import type { Engine } from './engine.js';
import type { Trail } from './trail.js';

// Each function here starts from a board at its fixpoint, and leaves it as it was.

/** An assumption that fails, and only those of its consequences that the failure depends on. */
export interface Refutation {
  readonly assumed: readonly Move[];
  readonly chain: readonly Deduction[];
  readonly contradiction: Contradiction;
}

/** Opens a level on which the moves are made, and propagates. */
export function suppose(engine: Engine, moves: readonly Move[]): boolean {
  engine.openLevel();
  for (const { cell, colour } of moves) engine.give(cell, colour);
  return engine.propagate();
}

/** The deductions of the current level that the `cited` cells depend on. */
function traceBack(trail: Trail, cited: readonly number[]): Deduction[] {
  const needed = new Set(cited);
  const chain: Deduction[] = [];
  for (let position = trail.size - 1; position > trail.levelStarts[trail.level - 1]; position--) {
    const cell = trail.cells[position];
    const link = needed.has(cell) && trail.deductionOf(cell);
    if (!link) continue;
    chain.push(link);
    for (const other of link.because) needed.add(other);
  }
  return chain.reverse();
}

/** The contradiction that propagation meets first. */
export function refute(engine: Engine, assumed: readonly Move[]): Refutation | undefined {
  let refutation: Refutation | undefined;
  if (!suppose(engine, assumed)) {
    const contradiction = engine.trail.contradiction();
    refutation = { assumed, chain: traceBack(engine.trail, contradiction.because), contradiction };
  }
  engine.backtrack(engine.level - 1);
  return refutation;
}

/** The rule that the moves break as they stand, with nothing deduced from them. */
export function clashOf(engine: Engine, moves: readonly Move[]): Refutation | undefined {
  engine.trail.muted = true;
  const refutation = refute(engine, moves);
  engine.trail.muted = false;
  return refutation;
}

/** What single rules say straight from the moves; undefined if one is broken. */
export function glance(engine: Engine, moves: readonly Move[]): Deduction[] | undefined {
  const listing: Deduction[] = (engine.trail.listing = []);
  const alive = suppose(engine, moves);
  engine.trail.listing = undefined;
  engine.backtrack(engine.level - 1);
  return alive ? listing : undefined;
}
