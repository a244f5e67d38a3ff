import type { Constraint } from '../../parts/constraint.js';
import { checkCapes } from './check.js';
import { DIRECTION_TECHNIQUES, directions } from './directions.js';
import { capeFeedback } from './feedback.js';
import { say } from './messages.js';
import { capeClash, ONE_CIRCLE_TECHNIQUES } from './one-circle.js';
import { falseCape, keepGoing, NO_WAY_THROUGH, passageClash, passages } from './passages.js';
import { KINDS, layCapes } from './rules.js';
import { capeSetting } from './setting.js';

/**
 * The circles are exactly the white cells with one white neighbour, and a number is the length of
 * the straight run from its circle. Its engine rules are `cape`, `blank` and `passage`.
 */
export const capes: Constraint = {
  check: checkCapes,
  breaches: {
    'run-length': say.wrongRun,
    'circle-not-cape': say.notACape,
    'cape-without-circle': say.noCircle,
  },
  lay: layCapes,
  kinds: Object.values(KINDS),
  tellClash: (scene, clash) =>
    clash.kind === KINDS.blank ? passageClash(scene, clash) : { words: capeClash(scene, clash) },
  direct: [...ONE_CIRCLE_TECHNIQUES, keepGoing, falseCape],
  advanced: [NO_WAY_THROUGH, ...DIRECTION_TECHNIQUES],
  choices: [directions, passages],
  feedback: capeFeedback,
  setting: capeSetting,
};
