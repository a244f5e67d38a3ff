import type { Constraint } from '../../parts/constraint.js';
import { checkTetrominoes } from './check.js';
import { tetrominoFeedback } from './feedback.js';
import { FIT, Fitting } from './fitting.js';
import { say } from './messages.js';
import { PLACE_TECHNIQUES, places } from './places.js';
import { TWIN_TECHNIQUES, twinSightings } from './sightings.js';
import { FITTING_TECHNIQUES, fittingClash } from './techniques.js';

/**
 * Each room holds one tetromino, and no two of one shape share a side. It takes the ban on a shaded
 * 2×2 for granted. Its engine rules are `tetromino`, `pool`, `twin`, `far-twin` and `letter`.
 */
export const tetrominoes: Constraint = {
  check: checkTetrominoes,
  breaches: {
    'room-overfull': say.overfull,
    'room-without-tetromino': say.without,
    'twins-touch': say.twinsTouch,
  },
  lay(engine, puzzle, rules) {
    if (rules.has('tetromino')) engine.addPropagator(new Fitting(engine, puzzle, rules));
  },
  kinds: [FIT],
  tellClash: fittingClash,

  direct: FITTING_TECHNIQUES,
  advanced: [...TWIN_TECHNIQUES, ...PLACE_TECHNIQUES],
  choices: [places],
  sightings: twinSightings,
  feedback: tetrominoFeedback,
};
