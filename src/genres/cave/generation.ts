import { SHADED, WHITE } from '../../board/marks.js';
import { sightReader } from '../../constraints/sight/check.js';
import { cellClueGeneration } from '../common/generating/cell-clues.js';
import { lumps, pricedNumbers, touchingClues } from '../common/generating/dullness.js';

const CLUMP_DULLNESS = 0.5;
const LUMP_DULLNESS = 0.15;

export const caveGeneration = cellClueGeneration({
  shading: { connected: [WHITE], toEdge: SHADED, share: 0.4 },
  density: { sparse: 0.19, dense: 0.21 },
  hiding: { optional: true, share: 0.15 },
  clueReader: sightReader,
  dullness: (puzzle, answer) =>
    CLUMP_DULLNESS * touchingClues(puzzle) +
    LUMP_DULLNESS * (lumps(puzzle, answer, SHADED) + lumps(puzzle, answer, WHITE)) +
    pricedNumbers(puzzle, (number) => Math.max(0, number - 10) / 4),
});
