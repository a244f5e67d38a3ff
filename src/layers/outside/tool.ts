import { positionOf } from '../../board/geometry.js';
import { SHADED } from '../../board/marks.js';
import type { ClueSpelling } from '../../parts/spelling.js';
import { numberSpelling } from '../numbers/spelling.js';
import { HEX_TOKENS } from '../numbers/tokens.js';
import { say } from '../tool-messages.js';
import type { Tool } from '../tool.js';
import { cellWriting, reframedClues } from '../typed-clues.js';
import { COLUMN, ROW } from './index.js';
import { placeAt, subjectAt } from './places.js';

const numbers = numberSpelling(
  'number',
  ({ width, height }) => ({ min: 0, max: Math.max(width, height) }),
  HEX_TOKENS.largest,
);

/** A margin has no `?`: a line that says nothing is left empty. */
const spelling: ClueSpelling = {
  ...numbers,
  isClue: (clue) => clue[0] !== '?' && numbers.isClue(clue),
  readText(text) {
    const clue = numbers.readText(text);
    return clue && spelling.isClue(clue) ? clue : undefined;
  },
};

export const outsideTool: Tool = {
  writing: {
    ...cellWriting(spelling),
    inMargins: true,
    isLaidOut: false,

    placesFor(puzzle, place) {
      if (subjectAt(puzzle, place).type !== 'cell') return [place];
      const { row, col } = positionOf(puzzle, place);
      return [placeAt(puzzle, { row, col: 0 }), placeAt(puzzle, { row: 0, col })];
    },

    shown(puzzle, answer, place) {
      const { type, index } = subjectAt(puzzle, place);
      const cells = (type === 'row' ? ROW : COLUMN).cells(puzzle, index);
      return [cells.filter((cell) => answer[cell] === SHADED).length];
    },

    where(puzzle, place) {
      const { type, index } = subjectAt(puzzle, place);
      return (type === 'row' ? say.besideRow : say.aboveColumn)(index + 1);
    },
  },
  help: [['0–9', say.typeOutside]],
  reframed: reframedClues,
};
