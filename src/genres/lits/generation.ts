import { cellCount, OFF_BOARD, ringAround } from '../../board/geometry.js';
import { cellsMarked, SHADED, WHITE } from '../../board/marks.js';
import { handOver } from '../../layers/rooms/moves.js';
import { roomsOf } from '../../layers/rooms/rooms.js';
import { generation, type MoveContext, type Moves } from '../generation.js';
import { Tiling, type Tiled } from './tiling.js';

/** Rooms a cell. Only reinforcing adds more. */
const DENSITY = { sparse: 0.125, dense: 0.155 };
const START_TRIES_A_CELL = 30;
const BORDER_SHARE = 0.7;
const BORDER_TRIES = 8;
const LAYING_TRIES = 40;
/** By size. Left alone, rooms would shrink to their tetrominoes, which settles them at no cost. */
const SMALL_DULLNESS = [0, 0, 0, 0, 4, 0.7];
const LARGEST_HANDY = 14;

function moves(context: MoveContext): Moves<Tiled> {
  const { random, sparseness, fixed } = context;
  const cells = cellCount(context);
  const count = cells * (DENSITY.dense + sparseness * (DENSITY.sparse - DENSITY.dense));
  const near = (cell: number): number =>
    random.pick([cell, ...ringAround(context, cell).filter((at) => at !== OFF_BOARD)]);

  function layNear(tiling: Tiling, focus: number, room?: number): boolean {
    for (let tries = 0; tries < LAYING_TRIES; tries++)
      if (tiling.lay(near(focus), room)) return true;
    return false;
  }

  /** Hands a white cell or two to the rooms beside them, which leaves the answer as it is. */
  function moveBorder(tiling: Tiling, focus: number): boolean {
    const wanted = random.chance(0.3) ? 2 : 1;
    const moved = new Set<number>();
    for (let tries = 0, cell = focus; tries < BORDER_TRIES && moved.size < wanted; tries++) {
      const isFree = tiling.marks[cell] === WHITE && !moved.has(cell);
      if (isFree && handOver(context, tiling.plan, cell, random)) moved.add(cell);
      cell = near(tries % 2 === 0 ? focus : cell);
    }
    return moved.size > 0;
  }

  /** Lays a room's tetromino afresh, or now and then gives up the room or starts another. */
  function relay(tiling: Tiling, cell: number): boolean {
    if (tiling.marks[cell] === WHITE && tiling.count < count && random.chance(0.2))
      return layNear(tiling, cell);
    const room = tiling.plan[cell];
    tiling.lift(room);
    return (layNear(tiling, cell, room) || random.chance(0.3)) && tiling.isOneWall();
  }

  return {
    start() {
      const tiling = new Tiling(context);
      const wanted = cellsMarked(fixed.painted, SHADED);
      for (let tries = 0, laid = 0; tries < START_TRIES_A_CELL * cells && laid < count; tries++) {
        const isAimed = wanted.length > 0 && random.chance(0.9);
        if (tiling.lay(isAimed ? random.pick(wanted) : random.below(cells))) laid++;
      }
      return tiling.count > 0 ? tiling.candidate() : undefined;
    },

    vary(candidate, focus) {
      const tiling = new Tiling(context, candidate);
      const isMade = random.chance(BORDER_SHARE)
        ? moveBorder(tiling, focus)
        : relay(tiling, near(focus));
      return isMade ? tiling.candidate() : undefined;
    },

    reinforce(candidate, focus) {
      const tiling = new Tiling(context, candidate);
      return layNear(tiling, focus) ? tiling.candidate() : undefined;
    },
  };
}

export const litsGeneration = generation({
  grants: ['answer'],
  whatIfs: { hard: 1, expert: 7 },
  moves,
  dullness: (puzzle) =>
    roomsOf(puzzle).cells.reduce(
      (sum, { length }) =>
        sum + (SMALL_DULLNESS[length] ?? Math.max(0, length - LARGEST_HANDY) / 2),
      0,
    ),
});
