import type { Move } from '../board/marks.js';
import type { Line, Refutation } from '../engine/what-if.js';
import type { Choice, DirectTechnique, Fact, Sighting, Technique, Way } from '../parts/teaching.js';
import type { Difficulty } from './difficulty.js';

/** The most ways that a medium step drops, and the most that any named technique does. */
export const MOST_DROPPED = { medium: 2, hard: 12 };
/** The longest what-if of a hard step. */
export const LONGEST_HARD_WHAT_IF = 4;

interface Split {
  readonly choice: Choice;
  readonly centre: number;
  readonly ways: readonly Way[];
}

type Grounds =
  | { readonly form: 'direct'; readonly technique: DirectTechnique; readonly fact: Fact }
  | { readonly form: 'sighting'; readonly sighting: Sighting }
  | (Split & { readonly form: 'elimination'; readonly dropped: readonly Refutation[] })
  | { readonly form: 'what-if'; readonly refutation: Line }
  | (Split & { readonly form: 'cases'; readonly lines: readonly Line[] })
  | { readonly form: 'search' };

/** A step before it is put into words. */
export type Argument = Grounds & {
  readonly technique: Technique;
  readonly moves: readonly Move[];
  readonly difficulty: Difficulty;
  /** How much there is to hold in mind: ways to drop, or supposed cells. */
  readonly size: number;
};

export const WHAT_IF: Technique = { id: 'what-if', name: { en: 'What-if', ja: '仮定' } };
export const CASE_SPLIT: Technique = {
  id: 'case-split',
  name: { en: 'Case split', ja: '場合分け' },
};
export const NESTED_WHAT_IF: Technique = {
  id: 'nested-what-if',
  name: { en: 'What-if inside a what-if', ja: '二重の仮定' },
};
export const SEARCH: Technique = { id: 'search', name: { en: 'Search', ja: '探索' } };

/** Those of `items` that score lowest. */
export function least<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const lowest = scores.reduce((a, b) => Math.min(a, b), Infinity);
  return items.filter((_, index) => scores[index] === lowest);
}
