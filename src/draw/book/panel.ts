import { CELL } from '../board.js';
import { placed, type Box, type Picture, type Shape } from '../shapes.js';
import { heightOf, paragraph, wrapped, type Measure, type TextStyle } from '../text.js';

/** A board with its number and genre above it, and any notes below. */
export interface Panel {
  readonly number: number;
  readonly genre: string;
  /** `level` of `levels` pips are filled. */
  readonly grade?: { readonly name: string; readonly level: number; readonly levels: number };
  readonly board: Picture;
  readonly notes: readonly string[];
}

export interface PanelStyle {
  /** The size of the heading's type; the rest follows from it. */
  readonly type: number;
  readonly largestCell: number;
  readonly measure: Measure;
}

export interface Fitted {
  /** The side of a cell, in points. */
  readonly cell: number;
  /** The panel in a slot of the size it was fitted to. */
  draw(slot: Box): Shape[];
}

/** Makes a panel as large as a slot allows. */
export function fit(panel: Panel, room: Pick<Box, 'width' | 'height'>, style: PanelStyle): Fitted {
  const { type, largestCell, measure } = style;
  const { board } = panel;
  const note: TextStyle = { size: type * 0.72, anchor: 'start', fill: 'aside' };
  const headHeight = type * 1.45;
  const scaleAbove = (lines: readonly string[]): number => {
    // One line is always kept free, so that a title does not make a board smaller than the next.
    const height = room.height - headHeight - heightOf(lines.length > 0 ? lines : [''], note);
    return Math.min(room.width / board.width, height / board.height, largestCell / CELL);
  };
  const narrowest = Math.min(room.width, type * (panel.grade ? 15 : 10));
  const width = Math.max(board.width * scaleAbove(panel.notes), narrowest);
  const lines = panel.notes.flatMap((text) => wrapped(text, width - type / 2, note, measure));
  const scale = scaleAbove(lines);
  // In a tall slot, panels start where a square one would look centred, so that a row lines up.
  const used = Math.max(room.width, board.height * scale + heightOf(lines, note)) + headHeight;
  const drop = Math.max(0, room.height - used) * 0.4;
  return {
    cell: scale * CELL,
    draw(slot) {
      const inset = -board.x * scale;
      const left = slot.x + (slot.width - width) / 2 + inset;
      const top = slot.y + drop + headHeight;
      return [
        ...heading(panel, left, left + width - 2 * inset, slot.y + drop + type, style),
        ...placed(board, slot.x + (slot.width - board.width * scale) / 2, top, scale),
        ...paragraph(lines, left, top + board.height * scale + 1, note),
      ];
    },
  };
}

function heading(panel: Panel, left: number, right: number, y: number, style: PanelStyle): Shape[] {
  const { type, measure } = style;
  const large: TextStyle = { size: type * 1.15, anchor: 'start', fill: 'caption', bold: true };
  const small: TextStyle = { size: type * 0.82, anchor: 'start', fill: 'caption' };
  const number = `${panel.number}`;
  const shapes: Shape[] = [
    { kind: 'text', x: left, y, text: number, ...large },
    { kind: 'text', x: left + measure(number, large) + type / 2, y, text: panel.genre, ...small },
  ];
  if (!panel.grade) return shapes;
  const { name, level, levels } = panel.grade;
  const r = type * 0.19;
  const pitch = r * 3;
  const x = right - levels * pitch - r;
  shapes.push({ kind: 'text', x, y, text: name, ...small, anchor: 'end', fill: 'aside' });
  for (let pip = 1; pip <= levels; pip++) {
    const centre = { cx: right - r - (levels - pip) * pitch, cy: y - type * 0.28 };
    const fill = pip <= level ? 'caption' : undefined;
    shapes.push({ kind: 'circle', ...centre, r, fill, stroke: 'caption', strokeWidth: 0.5 });
  }
  return shapes;
}
