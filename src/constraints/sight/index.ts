import type { Size } from '../../board/geometry.js';
import type { Constraint } from '../../parts/constraint.js';
import type { Feedback } from '../../parts/feedback.js';
import type { Scene } from '../../parts/teaching.js';
import { armCeilings } from './ceilings.js';
import { wrongViews } from './check.js';
import { LINE_TECHNIQUES, lineSightings } from './lines.js';
import { say } from './messages.js';
import { ONE_NUMBER_TECHNIQUES, sightClash } from './one-number.js';
import { LEAST, MOST, SightRule } from './rule.js';
import { viewsIn } from './view.js';
import { views, WAY_TECHNIQUES } from './ways.js';

/** A 1 is a white cell on its own, which no board with a second white cell can have. */
export function sightRange({ width, height }: Size): { min: number; max: number } {
  return { min: 2, max: Math.max(2, width + height - 1) };
}

/** A number is settled once its view is closed. Until then it shows how much it sees so far. */
function sightFeedback(scene: Scene): Partial<Feedback> {
  const all = [...viewsIn(scene).values()];
  const ticked = all
    .filter(({ wanting, spare }) => wanting === 0 && spare === 0)
    .map(({ cell }) => cell);
  return {
    settled: ticked,
    ticked,
    tallies: all
      .filter(({ number, wanting }) => wanting > 0 && number - wanting > 1)
      .map(({ cell, number, wanting }) => ({ cell, count: number - wanting })),
  };
}

/**
 * A number counts the white cells that it sees in four directions, and itself. Its engine rule is
 * `sight`, to which the search adds `ceilings`.
 */
export const sight: Constraint = {
  check: wrongViews,
  breaches: { 'sees-too-many': say.seesTooMany, 'sees-too-few': say.seesTooFew },
  lay(engine, puzzle, rules) {
    if (!rules.has('sight')) return;
    const ceilings = rules.has('ceilings') ? armCeilings(puzzle) : undefined;
    engine.addPropagator(new SightRule(engine, puzzle, ceilings));
  },
  kinds: [MOST, LEAST],
  tellClash: sightClash,
  direct: ONE_NUMBER_TECHNIQUES,
  advanced: [...LINE_TECHNIQUES, ...WAY_TECHNIQUES],
  choices: [views],
  sightings: lineSightings,
  feedback: (puzzle, marks) => sightFeedback({ puzzle, marks }),
  setting: {
    fits: ([number], { width, height }) =>
      number === '?' || (number > 0 && number < width + height),
    stock: Array.from({ length: 10 }, (_, index) => [index + 2]),
    weaker: ([number]) => (number === '?' ? [null] : [null, ['?']]),
  },
};
