import { SHADED, WHITE } from '../../board/marks.js';
import { stoneOf } from '../../layers/stones/index.js';
import { cellClueGeneration } from '../common/generating/cell-clues.js';
import { corridors } from '../common/generating/dullness.js';

const LONGEST_STRAIGHT = 7;

export const yinyangGeneration = cellClueGeneration({
  shading: { connected: [WHITE, SHADED], thin: [WHITE, SHADED] },
  onEitherColour: true,
  density: { sparse: 0.27, dense: 0.33 },
  clueReader: (_, answer) => (cell) => stoneOf(answer[cell]),
  dullness: (puzzle, answer) =>
    (corridors(puzzle, answer, WHITE, LONGEST_STRAIGHT) +
      corridors(puzzle, answer, SHADED, LONGEST_STRAIGHT)) /
    8,
});
