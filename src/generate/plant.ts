// Works a technique into a candidate before it is unique. Nearly every change to an unfinished
// board stalls the solver somewhere new, so a rare technique turns up far sooner than in a finished one.
import { cellsMarked, OPEN } from '../board/marks.js';
import type { Candidate } from '../genres/generation.js';
import { dullnessOf, moved, type Context } from './context.js';
import { LEAST_USES } from './grades.js';
import { misfitsOf } from './misfits.js';
import { basicOutlineOf, outlineOf } from './outline.js';
import { difficultySolver } from './target.js';
import { levelOf } from './techniques.js';

/** How many tries without a new use before giving up. */
const PATIENCE = 700;
/** The share of the board to leave open, as room for another use. */
const LEAST_OPEN = 0.2;
const MOST_DULLER = 4;

interface State {
  readonly candidate: Candidate;
  readonly uses: number;
  readonly open: readonly number[];
}

export interface Planted {
  readonly candidate: Candidate;
  /** Whether a later candidate still takes the technique as often. */
  keeps(later: Candidate): boolean;
}

/** Varies a candidate until its path takes `technique`, twice if it can. Undefined if it never does. */
export function plant(context: Context, technique: string, first: Candidate): Planted | undefined {
  const { random, budget, target } = context;
  const isBasic = levelOf(context.genre, technique) === 'basic';
  const usesIn = (keys: readonly { technique: string }[]): number =>
    keys.filter((key) => key.technique === technique).length;
  const stateOf = (candidate: Candidate): State => {
    const { keys, known } = isBasic
      ? basicOutlineOf(candidate, budget)
      : outlineOf(candidate, {
          quick: difficultySolver('easy'),
          top: target.top,
          namedOnly: true,
          budget,
          isEnough: (some) => usesIn(some) >= LEAST_USES,
        });
    return { candidate, uses: usesIn(keys), open: cellsMarked(known, OPEN) };
  };
  const flaws = (candidate: Candidate): number =>
    dullnessOf(context, candidate) + MOST_DULLER * misfitsOf(context, candidate).length;
  const mostFlaws = flaws(first) + MOST_DULLER;
  const cells = first.answer.length;
  let now = stateOf(first);
  for (let wait = 0; wait < PATIENCE && now.uses < LEAST_USES && !budget.exhausted; wait++) {
    const isOpen = now.open.length > 0 && random.chance(0.5);
    const focus = isOpen ? random.pick(now.open) : random.below(cells);
    const varied = moved(context, 'vary', now.candidate, focus);
    if (!varied || flaws(varied) > mostFlaws) continue;
    const next = stateOf(varied);
    const hasRoom = next.open.length >= Math.min(now.open.length, LEAST_OPEN * cells);
    if (next.uses > now.uses) [now, wait] = [next, 0];
    else if (next.uses === now.uses && hasRoom) now = next;
  }
  const { candidate, uses } = now;
  return uses > 0 ? { candidate, keeps: (later) => stateOf(later).uses >= uses } : undefined;
}
