import { OPEN, SHADED } from '../../board/marks.js';
import type { Constraint } from '../../parts/constraint.js';
import { EFFORT, type DirectTechnique } from '../../parts/teaching.js';
import { marked, quotaBehind, quotaName } from '../count/quotas.js';
import { FILLING_TECHNIQUES, ROOM_CHOICES } from './choices.js';
import { AT_SIGHT, fillingsOf, IN_FULL } from './fillings.js';
import { say } from './messages.js';
import { FIT, FitRule } from './rule.js';

const roomFit: DirectTechnique = {
  id: 'room-fit',
  name: say.fitName,
  effort: EFFORT.trying,
  kinds: [FIT],
  tell({ puzzle, marks }, fact) {
    const room = quotaBehind(puzzle, fact);
    const fits = (shaded: readonly number[]): boolean =>
      room.cells.every(
        (cell, at) => marks[cell] === OPEN || (marks[cell] === SHADED) === shaded.includes(at),
      );
    const ways = fillingsOf(puzzle, room, AT_SIGHT)?.shaded.filter(fits).length ?? 0;
    const need = room.target - marked(marks, room, SHADED).length;
    return {
      words: say.fit(quotaName(puzzle, room), need, need < room.target, ways),
      cites: room.cells.filter((cell) => marks[cell] !== OPEN),
    };
  },
};

/**
 * A room's number, when its shaded cells may not touch. Its engine rules are `fit`, and for the
 * search `uncut-fit`, which also counts on the white cells being connected.
 */
export const roomFillings: Constraint = {
  lay(engine, puzzle, rules) {
    if (rules.has('fit')) engine.addPropagator(new FitRule(engine, puzzle, AT_SIGHT));
    if (rules.has('uncut-fit')) engine.addPropagator(new FitRule(engine, puzzle, IN_FULL));
  },
  kinds: [FIT],
  tellClash: ({ puzzle }, clash) => ({
    words: say.noFit(quotaName(puzzle, quotaBehind(puzzle, clash))),
  }),
  direct: [roomFit],
  advanced: FILLING_TECHNIQUES,
  choices: ROOM_CHOICES,
};
