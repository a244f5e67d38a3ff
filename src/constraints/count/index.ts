import { cellCount } from '../../board/geometry.js';
import type { Constraint } from '../../parts/constraint.js';
import type { Setting } from '../../parts/setting.js';
import { wrongCounts } from './check.js';
import { countFeedback } from './feedback.js';
import { say } from './messages.js';
import { quotasOf, type Scope } from './quotas.js';
import { COUNT, CountRule } from './rule.js';
import { COUNT_TECHNIQUES, countClash } from './techniques.js';

const setting: Setting = {
  fits: ([value], size) => value === '?' || value <= cellCount(size),
  stock: [0, 1, 2, 3, 4, 5].map((value) => [value]),
  weaker: () => [null],
};

/** A number counts the shaded cells of its room, row or column. Its engine rule is `count`. */
export function shadedCount(scopes: readonly Scope[]): Constraint {
  return {
    check: (puzzle, marks) => wrongCounts(quotasOf(puzzle, scopes), marks),
    breaches: { 'count-over': say.overBreach, 'count-under': say.underBreach },
    lay(engine, puzzle, rules) {
      if (rules.has('count')) engine.addPropagator(new CountRule(engine, quotasOf(puzzle, scopes)));
    },
    kinds: Object.values(COUNT),
    tellClash: countClash,
    direct: COUNT_TECHNIQUES,
    feedback: (puzzle, marks) => countFeedback(puzzle, marks, quotasOf(puzzle, scopes)),
    setting,
  };
}
