import type { Constraint } from '../../parts/constraint.js';
import { ARRANGEMENT_TECHNIQUES, arrangements } from './arrangements.js';
import { CLUE_BARRIER, clueBarriers } from './barriers.js';
import { checkRuns } from './check.js';
import { runFeedback } from './feedback.js';
import { LONE_RUN, loneRuns } from './lone-runs.js';
import { say } from './messages.js';
import { RING_TECHNIQUES, ringClash } from './one-clue.js';
import { COUNT, layRings, TABLE } from './rules.js';
import { runSetting } from './setting.js';

/** A clue lists the shaded runs in the ring around it. Its engine rules are `count` and `table`. */
export const ringRuns: Constraint = {
  check: checkRuns,
  breaches: { 'clue-runs': say.breach },
  lay: layRings,
  kinds: [COUNT, TABLE],
  tellClash: (scene, { subject }) => ringClash(scene, subject),
  direct: RING_TECHNIQUES,
  advanced: [LONE_RUN, ...ARRANGEMENT_TECHNIQUES, CLUE_BARRIER],
  choices: [arrangements],
  *sightings(scene, lookout) {
    yield* loneRuns(scene, lookout);
    yield* clueBarriers(scene, lookout);
  },
  feedback: runFeedback,
  setting: runSetting,
};
