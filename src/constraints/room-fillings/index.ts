import { OPEN, SHADED } from '../../board/marks.js';
import type { Constraint } from '../../parts/constraint.js';
import { EFFORT, type DirectTechnique } from '../../parts/teaching.js';
import { marked, quotaBehind, quotaName } from '../count/quotas.js';
import { FILLING_TECHNIQUES, roomChoice } from './choices.js';
import { say } from './messages.js';
import { FIT, fillingsOf, FitRule } from './rule.js';

const roomFit: DirectTechnique = {
  id: 'room-fit',
  name: say.fitName,
  effort: EFFORT.trying,
  kinds: [FIT],
  tell({ puzzle, marks }, fact) {
    const room = quotaBehind(puzzle, fact);
    const fits = (filling: number): boolean =>
      room.cells.every(
        (cell, place) =>
          marks[cell] === OPEN || (marks[cell] === SHADED) === Boolean((filling >> place) & 1),
      );
    const ways = fillingsOf(puzzle.width, room)?.filter(fits).length ?? 0;
    const need = room.target - marked(marks, room, SHADED).length;
    return {
      words: say.fit(quotaName(puzzle, room), need, need < room.target, ways),
      cites: room.cells.filter((cell) => marks[cell] !== OPEN),
    };
  },
};

/** A room's number, when its shaded cells may not touch. Its engine rule is `fit`. */
export const roomFillings: Constraint = {
  lay(engine, puzzle, rules) {
    if (rules.has('fit')) engine.addPropagator(new FitRule(engine, puzzle));
  },
  kinds: [FIT],
  tellClash: ({ puzzle }, clash) => ({
    words: say.noFit(quotaName(puzzle, quotaBehind(puzzle, clash))),
  }),
  direct: [roomFit],
  advanced: FILLING_TECHNIQUES,
  choices: [roomChoice],
};
