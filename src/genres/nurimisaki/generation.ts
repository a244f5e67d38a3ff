import { OFF_BOARD } from '../../board/geometry.js';
import { opposite, SHADED, WHITE } from '../../board/marks.js';
import type { Clue } from '../../board/puzzle.js';
import { frameOf } from '../../engine/frame.js';
import { corridors, mendNetwork, type Network } from '../common/network.js';
import type { Generation } from '../generation.js';

const PATHS: Network = { colour: WHITE, thin: [WHITE, SHADED] };
const HIDDEN_AT_FIRST = 0.6;
const STIRS_A_CELL = 6;
const LONGEST_STRAIGHT = 4;
const LONGEST_SHADED = 4;

export const nurimisakiGeneration: Generation = {
  hiding: { optional: false, share: 1, atFirst: HIDDEN_AT_FIRST, hide: () => ['?'] },

  /** Starts from a comb, which is legal at any size, and stirs it. */
  draw(canvas, random) {
    const { width, answer } = canvas;
    for (let cell = 0; cell < answer.length; cell++) {
      if (Math.floor(cell / width) % 2 === 1 && cell % width !== width >> 1) answer[cell] = SHADED;
    }
    for (let stir = 0; stir < STIRS_A_CELL * answer.length; stir++) {
      const flipped = [random.below(answer.length)];
      answer[flipped[0]] = opposite(answer[flipped[0]]);
      if (mendNetwork(PATHS, canvas, flipped, random)) continue;
      for (const cell of flipped) answer[cell] = opposite(answer[cell]);
    }
    return true;
  },

  mend: (canvas, flipped, random) => mendNetwork(PATHS, canvas, flipped, random),

  readClues(canvas) {
    const { answer } = canvas;
    const { sides } = frameOf(canvas);
    const isWhite = (cell: number): boolean => cell !== OFF_BOARD && answer[cell] === WHITE;
    const clues = new Array<Clue | null>(answer.length).fill(null);
    for (let cell = 0; cell < answer.length; cell++) {
      if (answer[cell] !== WHITE) continue;
      let exits = 0;
      let way = 0;
      for (let side = 0; side < 4; side++) {
        if (!isWhite(sides[4 * cell + side])) continue;
        exits++;
        way = side;
      }
      if (exits !== 1) continue;
      let length = 0;
      for (let at = cell; isWhite(at); at = sides[4 * at + way]) length++;
      clues[cell] = [length];
    }
    return clues;
  },

  dullness: (puzzle, answer) =>
    (corridors(puzzle, answer, WHITE, LONGEST_STRAIGHT) +
      corridors(puzzle, answer, SHADED, LONGEST_SHADED)) /
    2,
};
