import type { Phrase } from '../../board/language.js';
import { SHADED, WHITE, type Colour } from '../../board/marks.js';
import { PATH } from '../../layers/paths/index.js';
import type { Constraint } from '../../parts/constraint.js';
import {
  EFFORT,
  type Account,
  type DirectTechnique,
  type Fact,
  type Scene,
} from '../../parts/teaching.js';
import { cellList } from '../../parts/words.js';
import { gapsInTubes } from './check.js';
import { say } from './messages.js';
import { FLOW, FlowRule } from './rule.js';

function spreading(
  id: string,
  name: Phrase,
  colour: Colour,
  words: (cells: Phrase, tubes: number) => Phrase,
): DirectTechnique {
  const tellSweep = ({ puzzle }: Scene, facts: readonly Fact[]): Account => {
    const focus = facts.flatMap(({ because }) => because);
    return { words: words(cellList(puzzle, focus), facts.length), focus };
  };
  return {
    id,
    name,
    effort: EFFORT.oneClue,
    kinds: [FLOW],
    takes: (_, deduction) => deduction.colour === colour,
    tell: (scene, fact) => tellSweep(scene, [fact]),
    tellSweep,
  };
}

/** Each tube is shaded from its bulb, without a gap. Its engine rule is `flow`. */
export const filledFromBulb: Constraint = {
  check: gapsInTubes,
  breaches: { 'tube-gap': say.breach },
  lay(engine, puzzle, rules) {
    if (rules.has('flow')) engine.addPropagator(new FlowRule(engine, puzzle));
  },
  kinds: [FLOW],
  tellClash: ({ puzzle }, { subject }) => ({ words: say.gap(PATH.name(puzzle, subject)) }),
  direct: [
    spreading('to-bulb', say.toBulbName, SHADED, say.toBulb),
    spreading('to-tip', say.toTipName, WHITE, say.toTip),
  ],
};
