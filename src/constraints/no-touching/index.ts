import { WHITE } from '../../board/marks.js';
import type { Kind } from '../../engine/cause.js';
import { PatternTable } from '../../engine/pattern-table.js';
import type { Constraint } from '../../parts/constraint.js';
import { EFFORT, type Account, type Fact, type Scene } from '../../parts/teaching.js';
import { cellList } from '../../parts/words.js';
import { touchingPairs } from './check.js';
import { say } from './messages.js';

const TOUCH: Kind = { id: 'touch', about: 'board', nature: 'neighbours' };
const PAIR = new PatternTable(TOUCH, 2, WHITE, (shaded) => shaded !== 0b11);

function tellSweep({ puzzle }: Scene, facts: readonly Fact[]): Account {
  const focus = [...new Set(facts.flatMap(({ because }) => because))];
  return { words: say.noneBeside(cellList(puzzle, focus, 'or')), focus };
}

/** No two shaded cells share a side. Its engine rule is `apart`. */
export const noTouching: Constraint = {
  check: touchingPairs,
  breaches: { 'shaded-touching': say.breach },

  lay(engine, { width }, rules) {
    if (!rules.has('apart')) return;
    const { length } = engine.marks;
    for (let cell = 0; cell < length; cell++) {
      if ((cell + 1) % width > 0) engine.tables.add(PAIR, [cell, cell + 1]);
      if (cell + width < length) engine.tables.add(PAIR, [cell, cell + width]);
    }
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
