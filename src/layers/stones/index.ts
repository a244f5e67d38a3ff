import { cellCount, cellName } from '../../board/geometry.js';
import { SHADED, WHITE, type Colour } from '../../board/marks.js';
import type { Clue } from '../../board/puzzle.js';
import type { Layer } from '../../parts/layer.js';
import { cellClues } from '../cell-clues.js';
import { readPacked, writePacked, type Packing } from '../link-entries.js';
import { say } from '../messages.js';

export const WHITE_STONE: Clue = [1];
export const BLACK_STONE: Clue = [2];

const PACKING: Packing = { radix: 3, perCharacter: 3, part: say.stones };

export function stoneColour([value]: Clue): Colour {
  return value === BLACK_STONE[0] ? SHADED : WHITE;
}

export function stoneOf(colour: number): Clue {
  return colour === SHADED ? BLACK_STONE : WHITE_STONE;
}

/** Given cells of either colour. The solver's own marks are stones too. */
export const stones: Layer = {
  id: 'stones',
  marksWhite: true,

  spelling: {
    shape: 'stone',
    range: () => ({ min: 1, max: 2 }),
    isClue: (clue) => clue.length === 1 && (clue[0] === 1 || clue[0] === 2),
    readText(text) {
      const typed = text.normalize('NFKC').trim();
      if (/^[1wo○◯〇⚪]$/iu.test(typed)) return WHITE_STONE;
      return /^[2b●⚫]$/iu.test(typed) ? BLACK_STONE : undefined;
    },
    writeText: (clue) => (stoneColour(clue) === SHADED ? 'b' : 'w'),
  },

  givens: {
    rule: 'stone-changed',
    breach: say.stoneChanged,
    give: ({ clues }, marks) =>
      clues.forEach((clue, cell) => clue && (marks[cell] = stoneColour(clue))),
  },

  ...cellClues((puzzle, cell) => {
    const isBlack = puzzle.clues[cell]?.[0] === BLACK_STONE[0];
    return say.stone(isBlack ? say.black : say.white, cellName(puzzle, cell));
  }),

  readLink(body, start, size) {
    const { values, end, missing } = readPacked(body, start, cellCount(size), PACKING);
    const clues = values.map((value) => (value === 0 ? null : [value]));
    return { data: { clues }, end: body.length, missing: missing - 3 * (body.length - end) };
  },

  writeLink: ({ clues }) =>
    writePacked(
      clues.map((clue) => Number(clue?.[0] ?? 0)),
      PACKING,
    ),
};
