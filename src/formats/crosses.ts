import { refuse } from '../board/errors.js';
import {
  cellAt,
  neighbours,
  OFF_BOARD,
  positionOf,
  type Position,
  type Size,
} from '../board/geometry.js';
import { say } from './file-messages.js';
import type { Crosses } from './format.js';

/** A × mark, as the two cells that it lies between. */
export type Cross = readonly [Position, Position];

export function crossPositions(size: Size, crosses: Crosses): Cross[] {
  return crosses.map(([one, other]) => [positionOf(size, one), positionOf(size, other)]);
}

/** Refuses a pair that does not share a side. */
export function crossesAt(size: Size, pairs: readonly Cross[]): Crosses {
  const cellOf = (at?: Position): number =>
    at && Number.isInteger(at.row) && Number.isInteger(at.col) ? cellAt(size, at) : OFF_BOARD;
  return inOrder(
    pairs.map((pair, index) => {
      const [one, other] = [cellOf(pair?.[0]), cellOf(pair?.[1])].sort((a, b) => a - b);
      if (one === OFF_BOARD || !neighbours(size, one).includes(other)) {
        refuse(say.badCross(index + 1));
      }
      return [one, other];
    }),
  );
}

/** Each once, in reading order. */
export function inOrder(crosses: Crosses): Crosses {
  const distinct = new Map(crosses.map((pair) => [pair.join(), pair]));
  return [...distinct.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}
