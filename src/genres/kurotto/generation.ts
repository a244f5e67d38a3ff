import { neighbours } from '../../board/geometry.js';
import { SHADED, WHITE } from '../../board/marks.js';
import { cellClueGeneration } from '../common/generating/cell-clues.js';
import { lumps, pricedNumbers, touchingClues } from '../common/generating/dullness.js';
import { Blocks } from './blocks.js';
import { silentFlip, silentPair, unreachedCell } from './certificates.js';

const SHADED_SHARE = 0.4;
const NOUGHT_DULLNESS = 7;
const LARGEST_HANDY = 6;
const CLUMP_DULLNESS = 0.25;
const LUMP_DULLNESS = 0.5;

/** Left alone, 0s would fill the board, since they settle cells at no cost. Large totals are chores. */
function numberDullness(total: number): number {
  return total === 0 ? NOUGHT_DULLNESS : Math.max(0, total - LARGEST_HANDY) / 2;
}

export const kurottoGeneration = cellClueGeneration({
  shading: {},
  symmetry: 'half-turn',
  density: { sparse: 0.24, dense: 0.3 },
  mayTouch: true,
  themes: [
    [[1], [2], [3], ['?']],
    [[2], [3], [4]],
    [[3], [4], [5]],
    [[1], [3], [5], [7]],
    [[2], [4], [6], [8]],
  ],
  whatIfs: { hard: 0, expert: 3 },
  hiding: { optional: false, share: 0.15 },

  /** Grows blocks outwards from the circles, since a block that touches none is never forced. */
  draw(size, random, circles) {
    const answer = circles.map(() => WHITE);
    const frontier = [...circles.keys()].flatMap((cell) =>
      circles[cell] ? neighbours(size, cell) : [],
    );
    for (let left = SHADED_SHARE * answer.length; left > 0 && frontier.length > 0;) {
      const [cell] = frontier.splice(random.below(frontier.length), 1);
      if (circles[cell] || answer[cell] === SHADED) continue;
      answer[cell] = SHADED;
      frontier.push(...neighbours(size, cell));
      left--;
    }
    return answer;
  },

  clueReader(size, answer) {
    const blocks = new Blocks(size, answer);
    return (cell) => [blocks.total(cell)];
  },

  dullness: (puzzle, answer) =>
    CLUMP_DULLNESS * touchingClues(puzzle) +
    LUMP_DULLNESS * lumps(puzzle, answer, SHADED) +
    pricedNumbers(puzzle, numberDullness),

  isPlainlyAmbiguous: (puzzle, answer) =>
    Boolean(unreachedCell(puzzle) ?? silentFlip(puzzle, answer) ?? silentPair(puzzle, answer)),
});
