import { SHADED, type Colour } from '../board/marks.js';
import { CELL, centred, centreOf } from './cell.js';
import type { Box, Point, Shape } from './shapes.js';

// The signs of a step's picture. They differ in shape, so they survive one ink and a photocopier.

/** The size of a supposed cell's letter. */
export const LETTER_SIZE = 19;
const TOKEN = { alone: 27, cornered: 19 };
const HATCHES = 5;

function inset({ x, y }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: CELL - 2 * by, height: CELL - 2 * by };
}

/** Under a cell that a step rests on. */
export function wash(box: Box): Shape[] {
  return [{ kind: 'rect', ...box, fill: 'wash' }];
}

/** The same over a shaded square, which hides a wash. */
export function shadedWash(box: Box): Shape[] {
  return [{ kind: 'rect', ...inset(box, 5), stroke: 'wash', strokeWidth: 3 }];
}

/** In a cell that a step proves shaded. It is lighter behind a clue. */
export function hatching({ x, y }: Box, behindClue = false): Shape[] {
  const runs = Array.from({ length: 2 * HATCHES - 1 }, (_, index): Point[] => {
    const reach = ((index + 1) * CELL) / HATCHES;
    const [near, far] = [Math.max(0, reach - CELL), Math.min(reach, CELL)];
    return [
      [x + near, y + far],
      [x + far, y + near],
    ];
  });
  return [{ kind: 'path', runs, stroke: behindClue ? 'halftone' : 'shade', strokeWidth: 2.2 }];
}

/** In a cell that a step proves white. */
export function heavyDot(box: Box): Shape[] {
  const [cx, cy] = centreOf(box);
  return [{ kind: 'circle', cx, cy, r: 5, fill: 'frame' }];
}

/** Round a cell that a step decides. */
export function decided(box: Box): Shape[] {
  return [{ kind: 'rect', ...inset(box, 2), stroke: 'frame', strokeWidth: 3.5 }];
}

/** A supposed colour, lettered for its line of the argument. It makes way for what the cell holds. */
export function supposed(box: Box, colour: Colour, letter: string, occupied: boolean): Shape[] {
  const side = occupied ? TOKEN.cornered : TOKEN.alone;
  const width = letter.length > 1 ? TOKEN.alone : side;
  const x = box.x + (occupied ? CELL - width + 3 : (CELL - width) / 2);
  const y = box.y + (occupied ? -3 : (CELL - side) / 2);
  const [fill, ink] =
    colour === SHADED ? (['frame', 'paper'] as const) : (['paper', 'clue'] as const);
  return [
    { kind: 'rect', x: x - 1.5, y: y - 1.5, width: width + 3, height: side + 3, fill: 'paper' },
    { kind: 'rect', x, y, width, height: side, fill, stroke: 'frame', strokeWidth: 1.2 },
    centred(letter, [x + width / 2, y + side / 2 - 0.8], LETTER_SIZE, ink),
  ];
}

/** A cell whose colours a case split tries: the corners of a square. */
export function tried(box: Box): Shape[] {
  const runs = [-1, 1].flatMap((across) =>
    [-1, 1].map((down): Point[] => {
      const [x, y] = [box.x + CELL / 2 + 14 * across, box.y + CELL / 2 + 14 * down];
      return [
        [x - 8 * across, y],
        [x, y],
        [x, y - 8 * down],
      ];
    }),
  );
  return [{ kind: 'path', runs, stroke: 'frame', strokeWidth: 1.8 }];
}

/** A cross in the corner of a cell where a what-if breaks a rule. */
export function clash(box: Box): Shape[] {
  const [cx, cy, arm] = [box.x + 6, box.y + CELL - 6, 4.2];
  const runs = [arm, -arm].map((rise): Point[] => [
    [cx - arm, cy - rise],
    [cx + arm, cy + rise],
  ]);
  return [
    { kind: 'circle', cx, cy, r: 8.5, fill: 'paper', stroke: 'frame', strokeWidth: 1 },
    { kind: 'path', runs, stroke: 'frame', strokeWidth: 2.6, ends: 'round' },
  ];
}
