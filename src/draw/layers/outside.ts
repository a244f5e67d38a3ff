import { CELL, centred, centreOf, sizeToFit } from '../cell.js';
import type { Box } from '../shapes.js';
import type { LayerPainter, Line } from './layer-shapes.js';

const NUMBER = { size: 25, width: 32 };

/** The square on the left of a row, or above a column, that holds its clue. */
export function marginBox(line: Line, index: number): Box {
  const [x, y] = line === 'row' ? [-CELL, index * CELL] : [index * CELL, -CELL];
  return { x, y, width: CELL, height: CELL };
}

export const outsideShapes: LayerPainter = ({ rowClues, colClues }) => ({
  margin(line, index) {
    const clue = (line === 'row' ? rowClues : colClues)?.[index];
    if (!clue) return [];
    const size = sizeToFit(`${clue[0]}`, NUMBER.width, NUMBER.size);
    return [centred(`${clue[0]}`, centreOf(marginBox(line, index)), size, 'margin')];
  },
});
