import type { Kind } from '../../engine/cause.js';
import { PatternTable } from '../../engine/pattern-table.js';
import type { Constraint } from '../../parts/constraint.js';
import { EFFORT } from '../../parts/teaching.js';
import { cellsOf, span } from '../../parts/words.js';
import { layOnSquares } from '../no-square/squares.js';
import { say } from './messages.js';

const CHEQUER: Kind = { id: 'chequer', about: 'board', nature: 'square' };
const TABLE = new PatternTable(CHEQUER, 4, (shaded) => shaded !== 0b0110 && shaded !== 0b1001);

/**
 * No 2×2 square is chequered. It is a theorem where one colour is connected and the other is too,
 * or reaches the edge: the path that joins one diagonal would shut in a cell of the other. Its
 * engine rule is `chequer`.
 */
export const noChequer: Constraint = {
  lay(engine, puzzle, rules) {
    if (rules.has('chequer')) layOnSquares(engine, puzzle, TABLE);
  },
  kinds: [CHEQUER],
  tellClash: ({ puzzle }, { because }) => ({
    words: say.clash(span(puzzle, because)),
    focus: because,
  }),
  direct: [
    {
      id: 'no-chequer',
      name: say.name,
      effort: EFFORT.pattern,
      kinds: [CHEQUER],
      tell({ puzzle }, { because, moves }) {
        const focus = [...because, ...cellsOf(moves)];
        return { words: say.lastCorner(span(puzzle, focus)), focus };
      },
      tellSweep: (_, facts) => ({
        words: say.lastCorners,
        focus: facts.flatMap(({ moves }) => cellsOf(moves)),
      }),
    },
  ],
};
