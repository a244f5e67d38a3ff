import { SHADED } from '../../board/marks.js';
import { stoneColour } from '../../layers/stones/index.js';
import { cellBox, centreOf } from '../cell.js';
import type { Shape } from '../shapes.js';
import type { LayerPainter } from './layer-shapes.js';

// A given stone is larger and heavier, so that it can be told from the solver's in one ink.
const GIVEN = { r: 15.5, strokeWidth: 2.6, ink: 'clue' } as const;
const PLACED = { r: 13.5, strokeWidth: 1.3, ink: 'shade' } as const;

export const stoneShapes: LayerPainter = (puzzle) => {
  const stone = (cell: number, colour: number, kind: typeof GIVEN | typeof PLACED): Shape[] => {
    const [cx, cy] = centreOf(cellBox(puzzle, cell));
    const { r, strokeWidth, ink } = kind;
    const fill = colour === SHADED ? ink : 'paper';
    return [{ kind: 'circle', cx, cy, r, fill, stroke: ink, strokeWidth }];
  };
  return {
    mark: (cell, mark) => (puzzle.clues[cell] ? [] : stone(cell, mark, PLACED)),
    clue: (cell, clue) => stone(cell, stoneColour(clue), GIVEN),
  };
};
