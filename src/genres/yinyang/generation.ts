import { cellCount, type Size } from '../../board/geometry.js';
import { SHADED, WHITE, type Marks } from '../../board/marks.js';
import type { Random } from '../../board/random.js';
import { Engine } from '../../engine/engine.js';
import { Search } from '../../engine/search.js';
import { stoneOf } from '../../layers/stones/index.js';
import { cellClueGeneration } from '../common/generating/cell-clues.js';
import { corridors } from '../common/generating/dullness.js';
import { genreById } from '../index.js';
import { emptyPuzzle } from '../puzzles.js';
import { borderOf } from './border.js';

const LONGEST_STRAIGHT = 7;
/** A few stones on the border give away all of it, and the ring inside it too. */
const BORDER_DULLNESS = 3;

/** The answer to an empty board that the search finds when it leans towards random stones. */
function drawStones(size: Size, random: Random): Marks {
  const { deductions } = genreById('yinyang');
  const engine = new Engine(new Uint8Array(cellCount(size)));
  deductions.lay(engine, emptyPuzzle('yinyang', size), deductions.searchRules);
  const guess = engine.marks.map(() => (random.chance(0.5) ? SHADED : WHITE));
  new Search(engine, guess).find();
  return engine.marks.slice();
}

export const yinyangGeneration = cellClueGeneration({
  shading: { connected: [WHITE, SHADED], thin: [WHITE, SHADED] },
  draw: drawStones,
  onEitherColour: true,
  mayTouch: true,
  // Hard puzzles come soonest from a generous start that is then thinned, border first.
  density: { sparse: 0.4, dense: 0.33 },
  whatIfs: { hard: 1, expert: 5 },
  clueReader: (_, answer) => (cell) => stoneOf(answer[cell]),
  dullness: (puzzle, answer) =>
    BORDER_DULLNESS * borderOf(puzzle).filter((cell) => puzzle.clues[cell]).length +
    (corridors(puzzle, answer, WHITE, LONGEST_STRAIGHT) +
      corridors(puzzle, answer, SHADED, LONGEST_STRAIGHT)) /
      8,
});
