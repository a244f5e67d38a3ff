import { OFF_BOARD } from '../../board/geometry.js';
import { placedClues } from '../../board/puzzle.js';
import { stoneColour, stoneOf } from '../../layers/stones/index.js';
import { take } from '../penpa/drawing.js';
import { discColour, emptyDiscColour, stoneSymbol } from '../penpa/styles.js';
import type { Codec } from './codec.js';

export const stonesCodec: Codec = {
  penpa: {
    read({ frame, symbols, numbers }, puzzle) {
      const clues = [...puzzle.clues];
      const place = (colour: number | undefined, index: string): boolean => {
        const cell = frame.cellOf(index);
        if (!colour || cell === OFF_BOARD || clues[cell]) return false;
        clues[cell] = stoneOf(colour);
        return true;
      };
      take(symbols, (symbol, index) => place(discColour(symbol), index));
      take(numbers, (written, index) => place(emptyDiscColour(written), index));
      return { clues };
    },

    write: (puzzle, frame) => ({
      symbol: Object.fromEntries(
        placedClues(puzzle).map(({ cell, clue }) => [
          frame.indexOf(cell),
          stoneSymbol(stoneColour(clue)),
        ]),
      ),
    }),
  },
};
