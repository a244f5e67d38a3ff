// The generator's moves on rooms of any shape. A plan gives each cell the number of its room.
import { OFF_BOARD, type Size } from '../../board/geometry.js';
import type { Random } from '../../board/random.js';
import { frameOf } from '../../engine/frame.js';
import { bordersWhere } from './rooms.js';

export type Plan = Int16Array;

export const NO_ROOM = -1;

export function bordersOf(size: Size, plan: Plan): number[] {
  return bordersWhere(size, (one, other) => plan[one] !== plan[other]);
}

/**
 * Makes every room one piece round its `isCore` cells, of which there must be some. A cell that is
 * cut off from its core, or in `NO_ROOM`, goes to a room beside it.
 */
export function mendRooms(
  size: Size,
  plan: Plan,
  isCore: (cell: number) => boolean,
  random: Random,
): void {
  const { sides } = frameOf(size);
  const isHeld = new Uint8Array(plan.length);
  const held: number[] = [];
  for (let cell = 0; cell < plan.length; cell++)
    if (isCore(cell)) isHeld[(held[held.length] = cell)] = 1;
  const spread = (cell: number, takes: (other: number) => boolean): void => {
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const other = sides[side];
      if (other === OFF_BOARD || isHeld[other] || !takes(other)) continue;
      plan[other] = plan[cell];
      isHeld[other] = 1;
      held.push(other);
    }
  };
  for (const cell of held) spread(cell, (other) => plan[other] === plan[cell]);
  while (held.length < plan.length) spread(random.pick(held), () => true);
}

/** Moves the border by one cell, giving it to a room beside it. False if no other room is there. */
export function handOver(size: Size, plan: Plan, cell: number, random: Random): boolean {
  const beside = [...frameOf(size).sides.subarray(4 * cell, 4 * cell + 4)];
  const takers = beside.filter((other) => other !== OFF_BOARD && plan[other] !== plan[cell]);
  if (takers.length > 0) plan[cell] = plan[random.pick(takers)];
  return takers.length > 0;
}
