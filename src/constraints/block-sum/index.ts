import type { Constraint } from '../../parts/constraint.js';
import { circleName } from '../../parts/words.js';
import { CAPPED_BLOCK, cappedBlocks } from './capped-blocks.js';
import { Caps } from './caps.js';
import { Ceilings } from './ceilings.js';
import { checkSums } from './check.js';
import { Circles } from './circle-rule.js';
import { totalAt } from './circles.js';
import { COMPLETION_TECHNIQUES, completions } from './completions.js';
import { sumFeedback } from './feedback.js';
import { Floors } from './floors.js';
import { KINDS, TOO_MANY } from './kinds.js';
import { say } from './messages.js';
import { ONE_CIRCLE_TECHNIQUES } from './one-circle.js';
import { sumSetting } from './setting.js';

/**
 * A number is the total size of the shaded blocks beside it. Its engine rules are `sum`,
 * `frontier`, `echo` and `caps`.
 */
export const blockSum: Constraint = {
  check: checkSums,
  breaches: { 'sum-too-large': say.tooLarge, 'sum-too-small': say.tooSmall },

  lay(engine, puzzle, rules) {
    if (rules.size === 0) return;
    const circles = new Circles(engine, puzzle);
    engine.addPropagator(new Floors(engine, circles, rules));
    engine.addPropagator(new Ceilings(engine, circles, rules));
    if (rules.has('caps')) engine.addPropagator(new Caps(engine, circles));
  },
  kinds: Object.values(KINDS),
  tellClash(scene, { kind, subject }) {
    const tell = TOO_MANY.includes(kind) ? say.overfull : say.starved;
    return { words: tell(circleName(scene.puzzle, subject), totalAt(scene, subject)) };
  },

  direct: ONE_CIRCLE_TECHNIQUES,
  advanced: [CAPPED_BLOCK, ...COMPLETION_TECHNIQUES],
  choices: [completions],
  sightings: cappedBlocks,
  feedback: sumFeedback,
  setting: sumSetting,
};
