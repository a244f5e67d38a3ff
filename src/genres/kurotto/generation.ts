import { neighbours } from '../../board/geometry.js';
import { SHADED } from '../../board/marks.js';
import type { Clue } from '../../board/puzzle.js';
import type { Generation } from '../generation.js';
import { Blocks } from './blocks.js';
import { silentFlip, silentPair, unreachedCell } from './certificates.js';

const SHADED_SHARE = 0.4;
/** By number. Small ones settle cells so easily that, left alone, they would fill the board. */
const DULLNESS = [4, 1];

export const kurottoGeneration: Generation = {
  layout: { symmetry: 'half-turn', density: { sparse: 0.24, dense: 0.3 } },
  hiding: { optional: false, share: 0.15 },

  /** Grows blocks outwards from the circles, since a block that touches none is never forced. */
  draw(canvas, random) {
    const { answer, sites } = canvas;
    const frontier = [...sites.keys()].flatMap((cell) =>
      sites[cell] ? neighbours(canvas, cell) : [],
    );
    for (let left = SHADED_SHARE * answer.length; left > 0 && frontier.length > 0;) {
      const [cell] = frontier.splice(random.below(frontier.length), 1);
      if (sites[cell] || answer[cell] === SHADED) continue;
      answer[cell] = SHADED;
      frontier.push(...neighbours(canvas, cell));
      left--;
    }
    return answer.includes(SHADED);
  },

  // Any shading is legal, but some programs refuse an answer with nothing shaded.
  mend: ({ answer }) => answer.includes(SHADED),

  readClues(canvas) {
    const { answer, sites } = canvas;
    const blocks = new Blocks(canvas, answer);
    const clues = new Array<Clue | null>(answer.length).fill(null);
    for (let cell = 0; cell < answer.length; cell++) {
      if (sites[cell]) clues[cell] = [blocks.total(cell)];
    }
    return clues;
  },

  dullness(puzzle) {
    let dullness = 0;
    for (const clue of puzzle.clues) {
      if (clue && clue[0] !== '?') dullness += DULLNESS[clue[0]] ?? 0;
    }
    return dullness;
  },

  isPlainlyAmbiguous: (puzzle, answer) =>
    Boolean(unreachedCell(puzzle) ?? silentFlip(puzzle, answer) ?? silentPair(puzzle, answer)),
};
