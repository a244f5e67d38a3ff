import { SHADED, WHITE } from '../../board/marks.js';
import type { Constraint } from '../../parts/constraint.js';
import { countClash } from '../count/techniques.js';
import { lineDifferences, TWO_LINES } from './differences.js';
import { LINE_FILLINGS, lineChoices } from './fillings.js';
import { TUBE_NEEDED, tubesNeeded, tubeTooLong } from './one-line.js';
import { INTERVAL, IntervalRule } from './rule.js';

/**
 * What follows from lines' counts and tubes' order together. Its engine rules are `too-long`, and
 * for the search `interval`, which adds the cells that a line needs from a tube.
 */
export const tubesInLines: Constraint = {
  lay(engine, puzzle, rules) {
    if (!rules.has('interval') && !rules.has('too-long')) return;
    const colours = rules.has('interval') ? ([SHADED, WHITE] as const) : ([SHADED] as const);
    engine.addPropagator(new IntervalRule(engine, puzzle, colours));
  },
  kinds: Object.values(INTERVAL),
  tellClash: countClash,
  direct: [tubeTooLong],
  advanced: [TUBE_NEEDED, TWO_LINES, LINE_FILLINGS],
  choices: lineChoices,
  *sightings(scene, lookout) {
    yield* tubesNeeded(scene, lookout);
    yield* lineDifferences(scene, lookout);
  },
};
