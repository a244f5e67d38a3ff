import type { Constraint } from '../../parts/constraint.js';
import { circleName } from '../../parts/words.js';
import { ArmSizes } from './arm-sizes.js';
import {
  CAPPED_BLOCK,
  cappedBlocks,
  COUNTED_TOGETHER,
  SHARED_BLOCK,
  shortfalls,
} from './capped-blocks.js';
import { Ceilings } from './ceilings.js';
import { checkSums } from './check.js';
import { Circles } from './circle-rule.js';
import { COMPLETION_TECHNIQUES, completions } from './completions.js';
import { DIFFERENCE, differences, excesses } from './differences.js';
import { sumFeedback } from './feedback.js';
import { Floors } from './floors.js';
import { KINDS, TOO_MANY } from './kinds.js';
import { LONG_ARM, longArms, shortArms } from './long-arms.js';
import { say } from './messages.js';
import { ONE_CIRCLE_TECHNIQUES } from './one-circle.js';
import { sumSetting } from './setting.js';
import { sparseSearch } from './sparse.js';
import { surveyOf } from './survey.js';

/** With at least this many cells to a number, a puzzle is likely to have answers to spare. */
const SPARSE = 7;

/**
 * A number is the total size of the shaded blocks beside it. Its engine rules are `sum`,
 * `frontier`, `echo`, `corner`, `caps`, `skim` and `sparse`.
 */
export const blockSum: Constraint = {
  check: checkSums,
  breaches: { 'sum-too-large': say.tooLarge, 'sum-too-small': say.tooSmall },

  lay(engine, puzzle, rules) {
    if (rules.size === 0) return;
    const circles = new Circles(engine, puzzle);
    engine.addPropagator(new Floors(engine, circles, rules));
    engine.addPropagator(new Ceilings(engine, circles, rules));
    if (!rules.has('caps')) return;
    const armSizes = new ArmSizes(engine, circles);
    engine.addPropagator(armSizes);
    if (rules.has('sparse') && circles.cells.length * SPARSE <= engine.marks.length) {
      engine.sideSearch = sparseSearch(engine, circles, puzzle, armSizes);
    }
  },
  kinds: Object.values(KINDS),
  tellClash(scene, { kind, subject }) {
    const tell = TOO_MANY.includes(kind) ? say.overfull : say.starved;
    return { words: tell(circleName(scene.puzzle, subject)) };
  },

  direct: ONE_CIRCLE_TECHNIQUES,
  advanced: [
    CAPPED_BLOCK,
    DIFFERENCE,
    ...COMPLETION_TECHNIQUES,
    SHARED_BLOCK,
    LONG_ARM,
    COUNTED_TOGETHER,
  ],
  choices: [completions],
  *sightings(scene, lookout) {
    const survey = surveyOf(scene);
    yield* cappedBlocks(survey, lookout);
    yield* differences(survey, lookout);
    yield* longArms(scene, lookout);
  },
  *impasses(scene, near) {
    const survey = surveyOf(scene);
    yield* shortfalls(survey, near);
    yield* excesses(survey, near);
    yield* shortArms(scene);
  },
  feedback: sumFeedback,
  setting: sumSetting,
};
