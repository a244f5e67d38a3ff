import { OPEN, type Move } from '../board/marks.js';
import type { Contradiction, Deduction } from './cause.js';
import type { Engine } from './engine.js';
import type { Trail } from './trail.js';

// Each function here starts from a board at its fixpoint, and leaves it as it was.

/** A cell decided under an assumption: by one rule, or by a what-if of its own. */
export type Link = Deduction | Lemma;

export interface Lemma extends Move {
  readonly because: readonly number[];
  readonly inner: Refutation;
}

/** An assumption, and only those of its consequences that the outcome depends on, in order. */
export interface Line {
  readonly assumed: readonly Move[];
  readonly chain: readonly Link[];
  readonly contradiction?: Contradiction;
}

export interface Refutation extends Line {
  readonly contradiction: Contradiction;
}

/** How many supposed cells a line depends on. The assumption counts as one. */
export function lengthOf({ chain }: Line): number {
  return chain.reduce((sum, link) => sum + ('inner' in link ? lengthOf(link.inner) : 1), 1);
}

/** Opens a level on which the moves are made, and propagates. */
export function suppose(engine: Engine, moves: readonly Move[]): boolean {
  engine.openLevel();
  for (const { cell, colour } of moves) engine.give(cell, colour);
  return engine.propagate();
}

/** The links of the current level that the `cited` cells depend on. */
export function traceBack(
  trail: Trail,
  cited: readonly number[],
  lemmas?: ReadonlyMap<number, Lemma>,
): Link[] {
  const needed = new Set(cited);
  const chain: Link[] = [];
  for (let position = trail.size - 1; position > trail.levelStarts[trail.level - 1]; position--) {
    const cell = trail.cells[position];
    const link = needed.has(cell) && (lemmas?.get(cell) ?? trail.deductionOf(cell));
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

/** A deduction, with every supposed cell that it depends on and its own. */
interface Candidate {
  readonly deduction: Deduction;
  readonly needs: ReadonlySet<number>;
}

/**
 * A refutation of at most `limit` cells. Propagation takes cheap rules first, however far they
 * wander; this always makes the deduction that depends on the fewest cells.
 */
export function refuteWithin(engine: Engine, move: Move, limit: number): Refutation | undefined {
  const { trail, marks } = engine;
  const made = new Map<number, Candidate>();
  const needsOf = (cited: readonly number[]): Set<number> => {
    const needs = new Set<number>();
    for (const cell of cited) made.get(cell)?.needs.forEach((other) => needs.add(other));
    return needs;
  };
  const listing: Deduction[] = (trail.listing = []);
  let waiting: Candidate[] = [];
  let contradiction = suppose(engine, [move]) ? undefined : trail.contradiction();
  while (!contradiction) {
    for (const deduction of listing.splice(0)) {
      const needs = needsOf(deduction.because).add(deduction.cell);
      if (needs.size < limit) waiting.push({ deduction, needs });
    }
    if (waiting.length === 0) break;
    const next = waiting.reduce((a, b) => (b.needs.size < a.needs.size ? b : a));
    const { cell, colour } = next.deduction;
    const rival = waiting.find(({ deduction: d }) => d.cell === cell && d.colour !== colour);
    made.set(cell, next);
    engine.give(cell, colour);
    engine.budget.spent += waiting.length;
    if (!engine.propagate()) contradiction = trail.contradiction();
    else if (rival) {
      const { kind, subject, data, because } = rival.deduction;
      contradiction = { kind, subject, data, cell, because: [...because, cell] };
    }
    waiting = waiting.filter(({ deduction }) => marks[deduction.cell] === OPEN);
  }
  trail.listing = undefined;
  engine.backtrack(engine.level - 1);
  if (!contradiction) return undefined;
  const needs = needsOf(contradiction.because);
  if (needs.size >= limit) return undefined;
  const chain = [...made.values()].map(({ deduction }) => deduction);
  return { assumed: [move], chain: chain.filter(({ cell }) => needs.has(cell)), contradiction };
}
