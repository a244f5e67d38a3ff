import { neighbours, type Size } from '../../board/geometry.js';
import { SHADED, type Marks } from '../../board/marks.js';
import type { Clue } from '../../board/puzzle.js';
import { touchingClues } from '../common/crowding.js';
import type { Generation } from '../generation.js';
import { Blocks } from './blocks.js';
import { silentFlip, silentPair, unreachedCell } from './certificates.js';

const SHADED_SHARE = 0.4;
const NOUGHT_DULLNESS = 7;
const LARGEST_HANDY = 8;
const CLUMP_DULLNESS = 0.25;
const LUMP_DULLNESS = 0.5;

/** Left alone, 0s would fill the board, since they settle cells at no cost. Large totals are chores. */
function numberDullness(total: number): number {
  return total === 0 ? NOUGHT_DULLNESS : Math.max(0, total - LARGEST_HANDY) / 2;
}

/** How many 2×2 squares are all shaded. */
function lumps({ width }: Size, answer: Marks): number {
  let count = 0;
  for (let cell = 0; cell + width < answer.length; cell++) {
    const shared =
      answer[cell] & answer[cell + 1] & answer[cell + width] & answer[cell + width + 1];
    if (shared === SHADED && (cell + 1) % width !== 0) count++;
  }
  return count;
}

export const kurottoGeneration: Generation = {
  layout: { symmetry: 'half-turn', density: { sparse: 0.24, dense: 0.3 } },
  hiding: { optional: false, share: 0.15, hide: () => ['?'] },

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

  dullness(puzzle, answer) {
    let dullness = CLUMP_DULLNESS * touchingClues(puzzle) + LUMP_DULLNESS * lumps(puzzle, answer);
    for (const clue of puzzle.clues) {
      if (clue && clue[0] !== '?') dullness += numberDullness(clue[0]);
    }
    return dullness;
  },

  isPlainlyAmbiguous: (puzzle, answer) =>
    Boolean(unreachedCell(puzzle) ?? silentFlip(puzzle, answer) ?? silentPair(puzzle, answer)),
};
