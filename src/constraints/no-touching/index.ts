import type { Constraint } from '../../parts/constraint.js';
import { EFFORT, type Account, type Fact, type Scene } from '../../parts/teaching.js';
import { cellList } from '../../parts/words.js';
import { touchingPairs } from './check.js';
import { say } from './messages.js';
import { Apart, TOUCH } from './rule.js';

function tellSweep({ puzzle }: Scene, facts: readonly Fact[]): Account {
  const focus = [...new Set(facts.flatMap(({ because }) => because))];
  return { words: say.noneBeside(cellList(puzzle, focus, 'or')), focus };
}

/** No two shaded cells share a side. Its engine rule is `apart`. */
export const noTouching: Constraint = {
  check: touchingPairs,
  breaches: { 'shaded-touching': say.breach },

  lay(engine, puzzle, rules) {
    if (rules.has('apart')) engine.addPropagator(new Apart(engine.trail, puzzle));
  },
  kinds: [TOUCH],
  tellClash: ({ puzzle }, { because }) => ({
    words: say.clash(cellList(puzzle, because)),
    focus: because,
  }),

  direct: [
    {
      id: 'no-touching',
      name: say.name,
      effort: EFFORT.oneClue,
      kinds: [TOUCH],
      tell: (scene, fact) => tellSweep(scene, [fact]),
      tellSweep,
    },
  ],
};
