import { OFF_BOARD, type Size } from '../../board/geometry.js';
import { cellsMarked, SHADED, WHITE, type Marks } from '../../board/marks.js';
import { NO_CELL } from '../../engine/cause.js';
import type { Engine } from '../../engine/engine.js';
import { frameOf, type Frame } from '../../engine/frame.js';
import { ints } from '../../engine/int-arrays.js';
import type { LongArm } from './arm-sizes.js';
import type { Circles } from './circle-rule.js';
import { Tally } from './tally.js';

// What a cell is to the region. One that is barred is white, or beside a smaller circle.
const [OUTSIDE, INSIDE, WALL, BARRED] = [0, 1, 2, 3];

/**
 * Asks whether a long arm can lie anywhere that leaves room for the circles too small to share it.
 * Clause learning would try every shape of the arm. This tries only the regions that could hold it
 * and have no wall to spare: each wall cell is barred, or touches the room left to those circles.
 * Any answer's arm lies in such a region, so if there is none, there is no answer.
 */
export class Crowding {
  readonly arm: LongArm;
  /** Whether the arm fits; undefined until that is known. */
  fits: boolean | undefined;
  private readonly engine: Engine;
  private readonly frame: Frame;
  private readonly smaller: Tally;
  private readonly roles: Int32Array;
  /** By cell: how many of its sides are inside the region. */
  private readonly contacts: Int32Array;
  /** Shaded where a smaller circle's block could lie, if the region grew no more. */
  private readonly room: Marks;
  /** The engine's cells as they stood at the start. */
  private readonly given: Marks;
  /** The cells that were made inside or wall, in order. */
  private readonly decided: number[] = [];
  /** Where in `decided` a cell was put inside that could still be wall instead. */
  private readonly choices: number[] = [];
  private size = 0;
  /** How many more cells can be lost to walls, beside the arm and the largest smaller circle. */
  private spare: number;
  private readonly queue: Int32Array;
  private readonly visited: Int32Array;
  private walk = 0;

  constructor(engine: Engine, circles: Circles, size: Size, arm: LongArm) {
    const { root, needed } = arm;
    const { sides } = circles;
    const isSmaller = (_: number, index: number): boolean => circles.totals[index] < needed;
    const [cells, totals] = [circles.cells.filter(isSmaller), circles.totals.filter(isSmaller)];
    this.engine = engine;
    this.frame = frameOf(size);
    this.arm = arm;
    this.smaller = new Tally({ cells, totals }, this.frame);
    this.given = engine.marks.slice();
    this.room = this.given.map((mark) => (mark === WHITE ? WHITE : SHADED));
    this.roles = Int32Array.from(this.given, (mark) => (mark === WHITE ? BARRED : OUTSIDE));
    for (const circle of cells) {
      for (const cell of sides.subarray(4 * circle, 4 * circle + 4)) {
        if (cell !== OFF_BOARD) this.roles[cell] = BARRED;
      }
    }
    this.spare = cellsMarked(this.room, SHADED).length - needed - Math.max(0, ...totals);
    this.contacts = ints(this.given.length);
    this.queue = ints(this.given.length);
    this.visited = ints(this.given.length);
    this.putInside(root);
  }

  /** Goes on from where it last stopped. */
  search(work: number): void {
    const { budget } = this.engine;
    const deadline = budget.spent + work;
    while (this.fits === undefined && budget.spent < deadline && !budget.exhausted) {
      if (this.spare < 0 || !this.leavesRoom() || !this.grow()) this.backtrack();
    }
  }

  /** Whether each smaller circle has room enough, and each wall touches some of it. */
  private leavesRoom(): boolean {
    const { decided, roles, smaller } = this;
    smaller.load(this.room);
    this.engine.budget.spent += smaller.addUp();
    return (
      smaller.excesses.every((excess) => excess >= 0) &&
      decided.every((cell) => roles[cell] !== WALL || this.roomBeside(cell) > 0)
    );
  }

  /**
   * Takes in the cells that cost no room, then tries one more, next to a wall if it can. False if
   * the region is shut in.
   */
  private grow(): boolean {
    const { roles, decided } = this;
    const { sides } = this.frame;
    let best = NO_CELL;
    let bestScore = 0;
    for (let at = 0; at < decided.length; at++) {
      if (roles[decided[at]] !== INSIDE) continue;
      for (let side = 4 * decided[at]; side < 4 * decided[at] + 4; side++) {
        const cell = sides[side];
        if (cell === OFF_BOARD || roles[cell] !== OUTSIDE) continue;
        const room = this.roomBeside(cell);
        if (room === 0) {
          this.putInside(cell);
          continue;
        }
        const score = room + 2 * this.wallsAround(cell);
        if (score < bestScore) continue;
        best = cell;
        bestScore = score;
      }
    }
    if (this.size >= this.arm.needed) return (this.fits = true);
    if (best === NO_CELL) return false;
    this.choices.push(decided.length);
    this.putInside(best);
    return true;
  }

  /** Makes the latest choice a wall instead, and the one before if that shuts the region in. */
  private backtrack(): void {
    const { choices, decided, roles } = this;
    do {
      const choice = choices.pop();
      if (choice === undefined) {
        this.fits = false;
        return;
      }
      const cell = decided[choice];
      while (decided.length > choice) {
        const last = decided.pop() as number;
        if (roles[last] === INSIDE) this.count(last, -1);
        else this.spare++;
        roles[last] = OUTSIDE;
      }
      roles[cell] = WALL;
      decided.push(cell);
      this.spare--;
    } while (this.spare < 0 || !this.canGrowEnough());
  }

  private canGrowEnough(): boolean {
    const { roles, queue, visited } = this;
    const { sides } = this.frame;
    const walk = ++this.walk;
    let count = 1;
    queue[0] = this.arm.root;
    visited[queue[0]] = walk;
    for (let next = 0; next < count && count < this.arm.needed; next++) {
      for (let side = 4 * queue[next]; side < 4 * queue[next] + 4; side++) {
        const cell = sides[side];
        if (cell === OFF_BOARD || visited[cell] === walk || roles[cell] >= WALL) continue;
        visited[cell] = walk;
        queue[count++] = cell;
      }
    }
    return count >= this.arm.needed;
  }

  private putInside(cell: number): void {
    this.roles[cell] = INSIDE;
    this.decided.push(cell);
    this.count(cell, 1);
  }

  /** Counts a cell in or, with -1, out of the region, whose neighbours are no room for others. */
  private count(cell: number, change: number): void {
    const { contacts, room, given } = this;
    this.size += change;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const beside = this.frame.sides[side];
      if (beside === OFF_BOARD) continue;
      contacts[beside] += change;
      const mark = contacts[beside] > 0 ? WHITE : given[beside] || SHADED;
      if (mark !== room[beside] && this.roles[beside] === BARRED) this.spare -= change;
      room[beside] = mark;
    }
  }

  private roomBeside(cell: number): number {
    const { sides } = this.frame;
    let count = 0;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      if (this.smaller.isCounted(sides[side])) count++;
    }
    return count;
  }

  private wallsAround(cell: number): number {
    const { spotOf, cellOf, ring } = this.frame;
    let count = 0;
    for (let place = 0; place < 8; place++) {
      const near = cellOf[spotOf[cell] + ring[place]];
      if (near !== OFF_BOARD && this.roles[near] >= WALL && this.contacts[near] > 0) count++;
    }
    return count;
  }
}
