import type { Size } from '../board/geometry.js';
import { SHADED, WHITE, type Marks } from '../board/marks.js';
import { placedClues, type Clue, type Puzzle } from '../board/puzzle.js';
import { genreById } from '../genres/index.js';
import type { ClueSpelling } from '../parts/spelling.js';
import type { Box, Picture, Shape, Text } from './shapes.js';

/** The side of a cell. The board's top left corner is at (0, 0). */
export const CELL = 40;

const MARGIN = 4;
const GRID_WIDTH = 1;
const FRAME_WIDTH = 3;
const CIRCLE_RADIUS = 16;
const CIRCLE_WIDTH = 1.5;
const CIRCLED_SIZE = 22;
const CIRCLED_WIDTH = 25;
const DOT_RADIUS = 3;
/** A digit's measures, as shares of the font size. */
const DIGIT = { width: 0.62, height: 0.72 };

/** Where one to four numbers stand, from the cell's centre: alone, a diagonal, a V, a diamond. */
const LISTS = [
  { size: 27, xs: [0], ys: [0] },
  { size: 20, xs: [-8, 8], ys: [-7.5, 7.5] },
  { size: 17, xs: [-10, 0, 10], ys: [-8, 9, -8] },
  { size: 15.5, xs: [0, -11.5, 11.5, 0], ys: [-10, 0, 0, 10] },
];

export function cellBox({ width }: Size, cell: number): Box {
  const x = (cell % width) * CELL;
  return { x, y: Math.floor(cell / width) * CELL, width: CELL, height: CELL };
}

/** The board with room for its frame: an SVG `viewBox`. */
export function boardBox({ width, height }: Size): Box {
  return {
    x: -MARGIN,
    y: -MARGIN,
    width: width * CELL + 2 * MARGIN,
    height: height * CELL + 2 * MARGIN,
  };
}

/** The lines between cells, then the frame. They go over the marks. */
export function gridShapes(size: Size): Shape[] {
  const width = size.width * CELL;
  const height = size.height * CELL;
  const line = { kind: 'line', stroke: 'grid', strokeWidth: GRID_WIDTH } as const;
  const shapes: Shape[] = [];
  for (let x = CELL; x < width; x += CELL)
    shapes.push({ ...line, x1: x, y1: 0, x2: x, y2: height });
  for (let y = CELL; y < height; y += CELL)
    shapes.push({ ...line, x1: 0, y1: y, x2: width, y2: y });
  shapes.push({
    kind: 'rect',
    x: 0,
    y: 0,
    width,
    height,
    stroke: 'frame',
    strokeWidth: FRAME_WIDTH,
  });
  return shapes;
}

/** A square for a shaded cell, a dot for a white one, and nothing for an open one. */
export function markShapes(size: Size, cell: number, mark: number): Shape[] {
  const box = cellBox(size, cell);
  if (mark === SHADED) return [{ kind: 'rect', ...box, fill: 'shade' }];
  if (mark !== WHITE) return [];
  return [
    { kind: 'circle', cx: box.x + CELL / 2, cy: box.y + CELL / 2, r: DOT_RADIUS, fill: 'dot' },
  ];
}

export function clueShapes(
  size: Size,
  cell: number,
  clue: Clue,
  shape: ClueSpelling['shape'],
): Shape[] {
  const { x, y } = cellBox(size, cell);
  const cx = x + CELL / 2;
  const cy = y + CELL / 2;
  if (shape === 'list') {
    const { size: fontSize, xs, ys } = LISTS[clue.length - 1];
    return clue.map((value, index) =>
      centred(`${value}`, cx + xs[index], cy + ys[index], fontSize),
    );
  }
  const circle: Shape = {
    kind: 'circle',
    cx,
    cy,
    r: CIRCLE_RADIUS,
    stroke: 'clue',
    strokeWidth: CIRCLE_WIDTH,
  };
  if (clue[0] === '?') return [circle];
  const digits = `${clue[0]}`;
  const fontSize = Math.min(CIRCLED_SIZE, CIRCLED_WIDTH / (digits.length * DIGIT.width));
  return [circle, centred(digits, cx, cy, fontSize)];
}

/** A whole board. Its white cells get dots only while some cell is open: an answer has none. */
export function boardPicture(puzzle: Puzzle, marks?: Marks): Picture {
  const { shape } = genreById(puzzle.genre).spelling;
  const box = boardBox(puzzle);
  const finished = marks?.every((mark) => mark === SHADED || mark === WHITE);
  const marked = Array.from(marks ?? []).flatMap((mark, cell) =>
    mark === WHITE && (finished || puzzle.clues[cell]) ? [] : markShapes(puzzle, cell, mark),
  );
  const clues = placedClues(puzzle).flatMap(({ cell, clue }) =>
    clueShapes(puzzle, cell, clue, shape),
  );
  return { ...box, shapes: [...marked, ...gridShapes(puzzle), ...clues] };
}

function centred(text: string, x: number, middle: number, size: number): Text {
  const y = middle + (size * DIGIT.height) / 2;
  return { kind: 'text', x, y, text, size, anchor: 'middle', fill: 'clue' };
}
