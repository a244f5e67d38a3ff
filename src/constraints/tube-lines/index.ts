import type { Constraint } from '../../parts/constraint.js';
import { countClash } from '../count/techniques.js';
import { lineDifferences, TWO_LINES } from './differences.js';
import { LINE_FILLINGS, lineChoices } from './fillings.js';
import { INTERVAL_TECHNIQUES } from './one-line.js';
import { INTERVAL, IntervalRule } from './rule.js';

/** What follows from lines' counts and tubes' order together. Its engine rule is `interval`. */
export const tubesInLines: Constraint = {
  lay(engine, puzzle, rules) {
    if (rules.has('interval')) engine.addPropagator(new IntervalRule(engine, puzzle));
  },
  kinds: Object.values(INTERVAL),
  tellClash: countClash,
  direct: INTERVAL_TECHNIQUES,
  advanced: [TWO_LINES, LINE_FILLINGS],
  choices: lineChoices,
  sightings: lineDifferences,
};
