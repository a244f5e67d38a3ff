import type { Constraint } from '../../parts/constraint.js';
import { repeatedNumbers } from './check.js';
import { twinChoice } from './choices.js';
import { twinFeedback } from './feedback.js';
import { say } from './messages.js';
import { BETWEEN, PAIR, REPEAT, TwinRule } from './rule.js';
import { TWIN_SIGHTINGS, twinSightings } from './sightings.js';
import { TWIN_TECHNIQUES, twinClash } from './techniques.js';

const RULES = ['repeat', 'between', 'twin-pair'];

/**
 * No number is white twice in a row or column. Its engine rules and techniques, but for `repeat`,
 * also count on shaded cells not touching.
 */
export const distinctNumbers: Constraint = {
  check: repeatedNumbers,
  breaches: { 'number-repeated': say.breach },
  lay(engine, puzzle, rules) {
    if (RULES.some((rule) => rules.has(rule))) {
      engine.addPropagator(new TwinRule(engine, puzzle, rules));
    }
  },
  kinds: [REPEAT, BETWEEN, PAIR],
  tellClash: twinClash,
  direct: TWIN_TECHNIQUES,
  advanced: TWIN_SIGHTINGS,
  choices: [twinChoice],
  sightings: twinSightings,
  feedback: twinFeedback,
  setting: {
    fits: () => true,
    stock: [1, 2, 3, 4, 5, 6, 7, 8, 9].map((value) => [value]),
    weaker: () => [null],
  },
};
