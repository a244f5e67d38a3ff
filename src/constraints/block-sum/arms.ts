import { OFF_BOARD } from '../../board/geometry.js';
import { OPEN, SHADED, WHITE } from '../../board/marks.js';
import { NO_CELL } from '../../engine/cause.js';
import { ints } from '../../engine/int-arrays.js';
import type { Trail } from '../../engine/trail.js';
import type { Circles } from './circle-rule.js';

const UNCAPPED = 1 << 30;

function capsOf({ cells, totals, sides }: Circles): Int32Array {
  const caps = ints(sides.length >> 2).fill(UNCAPPED);
  for (let side = 0; side < 4 * cells.length; side++) {
    const cell = sides[4 * cells[side >> 2] + (side & 3)];
    if (cell !== OFF_BOARD) caps[cell] = Math.min(caps[cell], totals[side >> 2]);
  }
  return caps;
}

/**
 * Splits a circle's total among its arms: the up to four blocks that start at its sides, shaded
 * already or not. No block is larger than the smallest circle it touches, its cap.
 */
export class Arms {
  /** By cell: the smallest number beside it. */
  readonly caps: Int32Array;
  count = 0;
  // By arm.
  readonly roots = ints(4);
  /** The cell of the arm with the lowest cap. */
  readonly tightest = ints(4);
  readonly exitsEnd = ints(4);
  /** The open cells beside each arm in turn, each followed by the arm's cell that it touches. */
  readonly exits: Int32Array;
  private exitsUsed = 0;
  private readonly trail: Trail;
  private readonly sides: Int32Array;
  private readonly members: Int32Array;
  private readonly visited: Int32Array;
  private readonly cameFrom: Int32Array;
  private walk = 0;
  private horizon = 0;

  constructor(trail: Trail, circles: Circles) {
    const cellCount = trail.marks.length;
    this.trail = trail;
    this.sides = circles.sides;
    this.caps = capsOf(circles);
    this.exits = ints(8 * cellCount);
    this.members = ints(cellCount);
    this.visited = ints(cellCount);
    this.cameFrom = ints(cellCount);
  }

  /** Finds the arms of `circle`. If asked, it cites why its other sides start none. */
  find(circle: number, horizon: number, into?: number[]): void {
    const { sides, trail } = this;
    this.horizon = horizon;
    this.count = this.exitsUsed = 0;
    const before = this.walk;
    for (let side = 4 * circle; side < 4 * circle + 4; side++) {
      const cell = sides[side];
      if (cell === OFF_BOARD) continue;
      const mark = trail.markAt(cell, horizon);
      if (mark === WHITE) into?.push(cell);
      if (mark !== SHADED) continue;
      if (this.visited[cell] <= before) this.trace(cell, before);
      else if (into) this.citePath(cell, into);
    }
    const lastShaded = this.walk;
    for (let side = 4 * circle; side < 4 * circle + 4; side++) {
      const cell = sides[side];
      if (cell === OFF_BOARD || trail.markAt(cell, horizon) !== OPEN) continue;
      // An open side that touches an arm could only become part of it.
      const touched = this.tracedBeside(cell, before, lastShaded);
      if (touched === NO_CELL) this.trace(cell, before);
      else if (into) this.citePath(touched, into);
    }
  }

  /** Cites the shaded cells that join a cell of an arm to its root. */
  citePath(member: number, into: number[]): void {
    for (let cell = member; cell !== NO_CELL; cell = this.cameFrom[cell]) {
      if (this.trail.markAt(cell, this.horizon) === SHADED) into.push(cell);
    }
  }

  private tracedBeside(cell: number, afterWalk: number, lastWalk: number): number {
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const beside = this.sides[side];
      if (beside === OFF_BOARD) continue;
      if (this.visited[beside] > afterWalk && this.visited[beside] <= lastWalk) return beside;
    }
    return NO_CELL;
  }

  private trace(root: number, before: number): void {
    const { sides, trail, members, visited, caps, exits, horizon } = this;
    const walk = ++this.walk;
    let tightest = root;
    let count = 1;
    members[0] = root;
    visited[root] = walk;
    this.cameFrom[root] = NO_CELL;
    for (let next = 0; next < count; next++) {
      const member = members[next];
      for (let side = 4 * member; side < 4 * member + 4; side++) {
        const cell = sides[side];
        if (cell === OFF_BOARD || visited[cell] > before) continue;
        const mark = trail.markAt(cell, horizon);
        if (mark === OPEN) {
          exits[this.exitsUsed++] = cell;
          exits[this.exitsUsed++] = member;
        } else if (mark === SHADED) {
          visited[cell] = walk;
          this.cameFrom[cell] = member;
          members[count++] = cell;
          if (caps[cell] < caps[tightest]) tightest = cell;
        }
      }
    }
    this.roots[this.count] = root;
    this.tightest[this.count] = tightest;
    this.exitsEnd[this.count++] = this.exitsUsed;
  }
}
