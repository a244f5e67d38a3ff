// Answers in which one colour forms a single network, and some solid 2×2 squares are forbidden.
import { OFF_BOARD, type Size } from '../../board/geometry.js';
import { opposite, type Colour, type Marks } from '../../board/marks.js';
import type { Random } from '../../board/random.js';
import { frameOf } from '../../engine/frame.js';
import { ints } from '../../engine/int-arrays.js';
import type { Canvas } from '../generation.js';

export interface Network {
  /** The colour that is connected. */
  readonly colour: Colour;
  /** The colours of which no 2×2 square may be solid. */
  readonly thin: readonly number[];
}

const MOST_MENDS = 5;

/** The other three cells of a 2×2 square that holds `cell` and is all its colour, if there is one. */
export function solidSquareAt(
  { width, height, answer }: Canvas,
  cell: number,
): number[] | undefined {
  const col = cell % width;
  const colour = answer[cell];
  for (let down = -width; down <= width; down += 2 * width) {
    if (cell + down < 0 || cell + down >= width * height || answer[cell + down] !== colour)
      continue;
    for (let across = -1; across <= 1; across += 2) {
      if (col + across < 0 || col + across >= width || answer[cell + across] !== colour) continue;
      if (answer[cell + down + across] === colour) {
        return [cell + down, cell + across, cell + down + across];
      }
    }
  }
  return undefined;
}

/** Numbers the groups of `colour` from 1, by cell, and says how many there are. */
function groupsOf(canvas: Canvas, colour: Colour): { groups: Int32Array; count: number } {
  const { answer } = canvas;
  const { sides } = frameOf(canvas);
  const groups = ints(answer.length);
  const stack: number[] = [];
  let count = 0;
  for (let start = 0; start < answer.length; start++) {
    if (answer[start] !== colour || groups[start] !== 0) continue;
    groups[start] = ++count;
    for (let cell: number | undefined = start; cell !== undefined; cell = stack.pop()) {
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const next = sides[side];
        if (next === OFF_BOARD || answer[next] !== colour || groups[next] !== 0) continue;
        groups[next] = count;
        stack.push(next);
      }
    }
  }
  return { groups, count };
}

/** The cells that touch two different groups. */
function links(size: Size, groups: Int32Array): number[] {
  const { sides } = frameOf(size);
  const found: number[] = [];
  for (let cell = 0; cell < groups.length; cell++) {
    for (let side = 4 * cell, first = 0; side < 4 * cell + 4 && groups[cell] === 0; side++) {
      const group = sides[side] === OFF_BOARD ? 0 : groups[sides[side]];
      first ||= group;
      if (group === 0 || group === first) continue;
      found.push(cell);
      break;
    }
  }
  return found;
}

/** `Generation.mend` for a network: it breaks up solid squares and links what has come apart. */
export function mendNetwork(
  { colour, thin }: Network,
  canvas: Canvas,
  flipped: number[],
  random: Random,
): boolean {
  const { answer, sites } = canvas;
  for (let mends = 0; ; mends++) {
    let choices: number[] | undefined;
    for (const cell of flipped) {
      if (thin.includes(answer[cell])) choices ??= solidSquareAt(canvas, cell);
    }
    if (!choices) {
      const { groups, count } = groupsOf(canvas, colour);
      if (count <= 1) return count === 1;
      choices = links(canvas, groups);
    }
    choices = choices.filter((cell) => !sites[cell] && !flipped.includes(cell));
    if (choices.length === 0 || mends === MOST_MENDS) return false;
    const cell = random.pick(choices);
    answer[cell] = opposite(answer[cell]);
    flipped.push(cell);
  }
}

/** How far the straight runs of `colour` go past `longest`, in all. */
export function corridors({ width }: Size, answer: Marks, colour: Colour, longest: number): number {
  const down = ints(width);
  let excess = 0;
  for (let cell = 0, across = 0, col = 0; cell < answer.length; cell++) {
    const inside = answer[cell] === colour;
    across = inside ? (col === 0 ? 1 : across + 1) : 0;
    down[col] = inside ? down[col] + 1 : 0;
    excess += Math.max(0, across - longest) + Math.max(0, down[col] - longest);
    col = col + 1 === width ? 0 : col + 1;
  }
  return excess;
}
