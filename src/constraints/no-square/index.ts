import { cellName } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import { opposite, SHADED, WHITE, type Colour } from '../../board/marks.js';
import type { Kind } from '../../engine/cause.js';
import { PatternTable } from '../../engine/pattern-table.js';
import type { Constraint } from '../../parts/constraint.js';
import { EFFORT, type DirectTechnique } from '../../parts/teaching.js';
import { cellsOf, colourWord, span } from '../../parts/words.js';
import { solidSquares, squareRule } from './check.js';
import { say } from './messages.js';
import { layOnSquares } from './squares.js';

type ColourName = (colour: number) => Phrase;

const SOLID = { [SHADED]: 0b1111, [WHITE]: 0 };

function lastCorner(kind: Kind, colour: Colour, colourName: ColourName): DirectTechnique {
  const word = colourName(colour);
  return {
    id: colour === SHADED ? 'shaded-square' : 'white-square',
    name: say.name(word),
    effort: EFFORT.pattern,
    kinds: [kind],
    takes: (_, deduction) => deduction.colour !== colour,
    tell({ puzzle }, { because, moves }) {
      const focus = [...because, ...cellsOf(moves)];
      const square = span(puzzle, focus);
      const last = cellName(puzzle, moves[0].cell);
      const whole = say.orSolid(last, colourName(opposite(colour)), square, word);
      return { words: say.threeCorners(square, word), whole, focus };
    },
    tellSweep: (_, facts) => ({
      words: say.lastCorners(word),
      focus: facts.flatMap(({ moves }) => cellsOf(moves)),
    }),
  };
}

/** No 2×2 square is all of one of these colours. Its engine rule is `window`. */
export function noSquare(...colours: Colour[]): Constraint {
  return noSquareOf(colours, colourWord);
}

/** The same, for a genre with its own words for the colours. */
export function noSquareOf(colours: readonly Colour[], colourName: ColourName): Constraint {
  const kind: Kind = { id: 'window', about: 'board', nature: 'square' };
  const table = new PatternTable(kind, 4, (shaded) =>
    colours.every((colour) => shaded !== SOLID[colour]),
  );
  return {
    *check(puzzle, marks) {
      for (const colour of colours) yield* solidSquares(puzzle, marks, colour);
    },
    breaches: Object.fromEntries(
      colours.map((colour) => [squareRule(colour), say.breach(colourName(colour))]),
    ),
    lay(engine, puzzle, rules) {
      if (rules.has('window')) layOnSquares(engine, puzzle, table);
    },
    kinds: [kind],
    tellClash: ({ puzzle, marks }, { because }) => ({
      words: say.clash(span(puzzle, because), colourName(marks[because[0]])),
      focus: because,
    }),
    direct: colours.map((colour) => lastCorner(kind, colour, colourName)),
  };
}
