import type { Size } from '../../board/geometry.js';
import { CELL } from '../cell.js';
import { legibleScale } from '../paper.js';
import { placed, type Picture, type Shape } from '../shapes.js';
import { abridged, heightOf, paragraph, type Measure, type TextStyle } from '../text.js';
import { QUIET_ZONE } from './qr.js';

/** A board with its number and genre above it, and any notes below. */
export interface Panel {
  readonly number: number;
  readonly genre: string;
  /** `level` of `levels` pips are filled. */
  readonly grade?: { readonly name: string; readonly level: number; readonly levels: number };
  /** The board's size in cells. */
  readonly size: Size;
  readonly board: Picture;
  readonly notes: readonly string[];
  /** A QR code, in points. */
  readonly code?: Picture;
}

export interface PanelStyle {
  /** The size of the heading's type; the rest follows from it. */
  readonly type: number;
  readonly largestCell: number;
  readonly measure: Measure;
}

/** A panel at the size that it will be printed, in points. */
export interface Fitted extends Size {
  readonly cell: number;
  /** Whether it fits the room it was given, with no type too small. */
  readonly legible: boolean;
  draw(left: number, top: number): Shape[];
}

/** The most of a panel's height that one note may take. */
const NOTE_SHARE = 0.3;
const CODE_GAP = QUIET_ZONE + 1;

/** Makes a panel as large as its room allows. A code goes wherever it costs the board less. */
export function fit(panel: Panel, room: Size, style: PanelStyle): Fitted {
  const below = fitWith(panel, room, style, 'below');
  if (!panel.code) return below;
  const beside = fitWith(panel, room, style, 'beside');
  return beside.legible && (beside.cell > below.cell || !below.legible) ? beside : below;
}

function fitWith(panel: Panel, room: Size, style: PanelStyle, place: 'below' | 'beside'): Fitted {
  const { type, largestCell, measure } = style;
  const { board, code } = panel;
  const note: TextStyle = { size: type * 0.72, anchor: 'start', fill: 'aside' };
  const headHeight = type * 1.45;
  const codeRoom = code ? code.width + CODE_GAP : 0;
  const [beside, below] = place === 'beside' ? [codeRoom, 0] : [0, codeRoom];
  const leastScale = legibleScale(board);

  const roomAbove = (lines: readonly string[]): Size => {
    // One line is always kept free, so that a title does not make a board smaller than the next.
    const foot = Math.max(below, heightOf(lines.length > 0 ? lines : [''], note));
    return { width: room.width - beside, height: room.height - headHeight - foot };
  };
  const scaleIn = ({ width, height }: Size): number =>
    Math.min(width / board.width, height / board.height, Math.max(largestCell / CELL, leastScale));
  const needed = Math.max(
    headingWidth(panel, style),
    below + (panel.notes.length > 0 ? 6 * type : 0),
  );
  const narrowest = Math.min(room.width - beside, Math.max(needed, type * (panel.grade ? 13 : 0)));
  const textWidth = Math.max(board.width * scaleIn(roomAbove(panel.notes)), narrowest);
  const most = Math.ceil((NOTE_SHARE * room.height) / heightOf([''], note));
  const lines = panel.notes.flatMap((text) =>
    abridged(text, textWidth - below - type / 2, note, measure, most),
  );
  const boardRoom = roomAbove(lines);
  const scale = scaleIn(boardRoom);
  const boardHeight = board.height * scale;
  const body = Math.max(boardHeight + Math.max(below, heightOf(lines, note)), beside);
  return {
    cell: scale * CELL,
    legible:
      scale >= leastScale && needed <= boardRoom.width && headHeight + body <= room.height + 0.01,
    width: textWidth + beside,
    height: headHeight + body,
    draw(left, top) {
      const inset = Math.min(4 * scale, type / 4);
      const [start, end] = [left + inset, left + textWidth - inset];
      const bottom = top + headHeight + boardHeight;
      const corner = beside
        ? [end + CODE_GAP, Math.max(top + headHeight, bottom - inset - beside + CODE_GAP)]
        : [end - below + CODE_GAP, bottom + CODE_GAP];
      return [
        ...heading(panel, start, end, top + type, style),
        ...placed(board, left + (textWidth - board.width * scale) / 2, top + headHeight, scale),
        ...paragraph(lines, start, bottom + 1, note),
        ...(code ? placed(code, corner[0], corner[1], 1) : []),
      ];
    },
  };
}

function headingStyles(type: number): Record<'large' | 'small', TextStyle> {
  return {
    large: { size: type * 1.15, anchor: 'start', fill: 'caption', bold: true },
    small: { size: type * 0.82, anchor: 'start', fill: 'caption' },
  };
}

/** As shares of the heading's type. */
const PIP = { radius: 0.19, pitch: 0.57 };

type Heading = Pick<Panel, 'number' | 'genre' | 'grade'>;
type HeadingStyle = Pick<PanelStyle, 'type' | 'measure'>;

/** Without the grade's name, which gives way where there is no room for it. */
function headingWidth({ number, genre, grade }: Heading, { type, measure }: HeadingStyle): number {
  const { large, small } = headingStyles(type);
  const pips = grade ? grade.levels * PIP.pitch + 0.5 : 0;
  return measure(`${number}`, large) + measure(genre, small) + type * (1 + pips);
}

/** A puzzle's number and genre on the left and its grade on the right, on the baseline `y`. */
export function heading(
  panel: Heading,
  left: number,
  right: number,
  y: number,
  style: HeadingStyle,
): Shape[] {
  const { type, measure } = style;
  const { large, small } = headingStyles(type);
  const number = `${panel.number}`;
  const shapes: Shape[] = [
    { kind: 'text', x: left, y, text: number, ...large },
    { kind: 'text', x: left + measure(number, large) + type / 2, y, text: panel.genre, ...small },
  ];
  if (!panel.grade) return shapes;
  const { name, level, levels } = panel.grade;
  const [r, pitch] = [type * PIP.radius, type * PIP.pitch];
  if (headingWidth(panel, style) + measure(name, small) <= right - left + type / 2) {
    const x = right - levels * pitch - r;
    shapes.push({ kind: 'text', x, y, text: name, ...small, anchor: 'end', fill: 'aside' });
  }
  for (let pip = 1; pip <= levels; pip++) {
    const centre = { cx: right - r - (levels - pip) * pitch, cy: y - type * 0.28 };
    const fill = pip <= level ? 'caption' : undefined;
    shapes.push({ kind: 'circle', ...centre, r, fill, stroke: 'caption', strokeWidth: 0.5 });
  }
  return shapes;
}
