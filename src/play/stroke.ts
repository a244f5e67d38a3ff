import { cellAt, positionOf, type Size } from '../board/geometry.js';
import { OPEN, opposite, SHADED, type Colour, type Mark, type Marks } from '../board/marks.js';
import type { Change } from './moves.js';

/** A press or a drag, before it becomes a move. */
export interface Stroke {
  readonly mark: Mark;
  /** A mark that dragging passes over. */
  readonly spares?: Mark;
  /** Every cell passed, in order. */
  readonly cells: readonly number[];
}

/** The main button cycles blank, `first`, the other colour; its drag overwrites anything. */
export function cyclingStroke(marks: Marks, cell: number, first: Colour = SHADED): Stroke {
  const mark = marks[cell] === OPEN ? first : marks[cell] === first ? opposite(first) : OPEN;
  return { mark, cells: [cell] };
}

/** The second button sets or clears one colour; its drag leaves the other colour alone. */
export function togglingStroke(marks: Marks, cell: number, colour: Colour): Stroke {
  return { mark: marks[cell] === colour ? OPEN : colour, spares: opposite(colour), cells: [cell] };
}

/** Draws on to `cell` in a straight line, since a quick drag reports only some cells. */
export function extended(size: Size, stroke: Stroke, cell: number): Stroke {
  const from = positionOf(size, stroke.cells[stroke.cells.length - 1]);
  const to = positionOf(size, cell);
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  const passed = Array.from({ length: steps }, (_, step) =>
    cellAt(size, {
      row: Math.round(from.row + ((to.row - from.row) * (step + 1)) / steps),
      col: Math.round(from.col + ((to.col - from.col) * (step + 1)) / steps),
    }),
  );
  return { ...stroke, cells: [...stroke.cells, ...passed] };
}

export function strokeMove(marks: Marks, { mark, spares, cells }: Stroke): Change[] {
  return [...new Set(cells)]
    .filter((cell, index) => index === 0 || marks[cell] !== spares)
    .map((cell) => [cell, mark]);
}
