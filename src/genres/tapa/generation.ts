import { neighbours, OFF_BOARD } from '../../board/geometry.js';
import { SHADED, WHITE } from '../../board/marks.js';
import type { Clue } from '../../board/puzzle.js';
import { frameOf } from '../../engine/frame.js';
import { touchingClues } from '../common/crowding.js';
import { corridors, mendNetwork, solidSquareAt, type Network } from '../common/network.js';
import type { Generation } from '../generation.js';
import { runsOf } from './checker.js';

const WALL: Network = { colour: SHADED, thin: [SHADED] };
const LONGEST_STRAIGHT = 6;
const CROWD_DULLNESS = 1.5;
const ZERO_DULLNESS = 5;

/** By the shaded places of a ring, as bits. */
const CLUES: readonly Clue[] = Array.from({ length: 256 }, (_, shaded) => {
  const ring = Array.from({ length: 8 }, (_, place) => ((shaded >> place) & 1 ? SHADED : WHITE));
  return shaded === 0 ? [0] : runsOf(ring).sort((a, b) => a - b);
});

export const tapaGeneration: Generation = {
  layout: { symmetry: 'half-turn', density: { sparse: 0.12, dense: 0.18 } },
  hiding: {
    optional: true,
    share: 0.4,
    // A 0 stays, since solvers disagree on whether a lone ? may stand for it.
    hide: (clue, choice) =>
      clue[0] === 0 ? clue : [...clue.toSpliced(choice % clue.length, 1), '?'],
  },

  /** Grows the wall until it can grow no more, since room to grow tends to be a second answer. */
  draw(canvas, random) {
    const { answer, sites } = canvas;
    const frontier = [random.below(answer.length)];
    while (frontier.length > 0) {
      const [cell] = frontier.splice(random.below(frontier.length), 1);
      if (sites[cell] || answer[cell] === SHADED) continue;
      answer[cell] = SHADED;
      if (solidSquareAt(canvas, cell)) answer[cell] = WHITE;
      else frontier.push(...neighbours(canvas, cell));
    }
    return answer.filter((mark) => mark === SHADED).length > answer.length / 3;
  },

  mend: (canvas, flipped, random) => mendNetwork(WALL, canvas, flipped, random),

  readClues(canvas) {
    const { answer, sites } = canvas;
    const { spotOf, cellOf, ring } = frameOf(canvas);
    const clues = new Array<Clue | null>(answer.length).fill(null);
    for (let cell = 0; cell < answer.length; cell++) {
      if (!sites[cell]) continue;
      let shaded = 0;
      for (let place = 0; place < 8; place++) {
        const around = cellOf[spotOf[cell] + ring[place]];
        if (around !== OFF_BOARD && answer[around] === SHADED) shaded |= 1 << place;
      }
      clues[cell] = CLUES[shaded];
    }
    return clues;
  },

  dullness(puzzle, answer) {
    let dullness = corridors(puzzle, answer, SHADED, LONGEST_STRAIGHT) / 2;
    dullness += CROWD_DULLNESS * touchingClues(puzzle);
    for (const clue of puzzle.clues) if (clue?.[0] === 0) dullness += ZERO_DULLNESS;
    return dullness;
  },
};
