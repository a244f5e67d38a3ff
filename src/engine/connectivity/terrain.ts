import { OFF_BOARD } from '../../board/geometry.js';
import { perFrame, type Frame } from '../frame.js';
import { copied, ints } from '../int-arrays.js';
import { Barriers } from './barriers.js';
import { lowestPlace, SIDE_PLACES } from './ring-gaps.js';

export const NO_SPOT = -1;
/** Later than any trail position. */
export const NEVER = 1 << 30;
const FROM_THE_START = -1;

const frameAlone = perFrame(({ cellOf }) =>
  cellOf.map((cell) => (cell === OFF_BOARD ? FROM_THE_START : NEVER)),
);

const frameAround = perFrame(({ cellOf, ring }) =>
  cellOf.map((cell, spot) => {
    let places = 0;
    for (let place = 0; place < 8 && cell !== OFF_BOARD; place++) {
      if (cellOf[spot + ring[place]] === OFF_BOARD) places |= 1 << place;
    }
    return places;
  }),
);

/**
 * When each spot became a member of the group that must connect, or blocked to it; a dead end is
 * both. Holding times rather than marks lets a reason look at an earlier moment (a `horizon`).
 */
export class Terrain {
  readonly frame: Frame;
  readonly barriers: Barriers;
  readonly blockedAt: Int32Array;
  readonly joinedAt: Int32Array;
  /** By spot: the places of its ring that are blocked now, as bits. */
  readonly around: Int32Array;
  /** The spots that the last walk visited are `walked[0]` to `walked[walkedCount - 1]`. */
  readonly walked: Int32Array;
  walkedCount = 0;
  private readonly hasDeadEnds: boolean;
  private readonly visited: Int32Array;
  private walkNumber = 0;
  private enclosure = { cells: [] as number[], walk: -1, horizon: 0 };

  /** The frame blocks the way, unless it is what the group must reach. */
  constructor(frame: Frame, frameIsMember: boolean, hasDeadEnds: boolean) {
    this.hasDeadEnds = hasDeadEnds;
    this.frame = frame;
    const framed = copied(frameAlone(frame));
    const bare = ints(frame.spotCount).fill(NEVER);
    this.blockedAt = frameIsMember ? bare : framed;
    this.joinedAt = frameIsMember ? framed : bare;
    this.around = frameIsMember ? ints(frame.spotCount) : copied(frameAround(frame));
    this.walked = ints(frame.spotCount);
    this.visited = ints(frame.spotCount);
    this.barriers = new Barriers(frame);
  }

  /** Blocks a free spot at `time`, or frees a blocked one with `NEVER`. */
  setBlocked(spot: number, time: number): void {
    const { around } = this;
    const stride = this.frame.width + 2;
    this.blockedAt[spot] = time;
    // Each neighbour sees it from the opposite place.
    around[spot + stride] ^= 1;
    around[spot + stride - 1] ^= 1 << 1;
    around[spot - 1] ^= 1 << 2;
    around[spot - stride - 1] ^= 1 << 3;
    around[spot - stride] ^= 1 << 4;
    around[spot - stride + 1] ^= 1 << 5;
    around[spot + 1] ^= 1 << 6;
    around[spot + stride + 1] ^= 1 << 7;
  }

  /** The same as `around`, at an earlier moment. */
  blockedAround(spot: number, horizon: number): number {
    let places = 0;
    for (let rest = this.around[spot]; rest !== 0; rest &= rest - 1) {
      const time = this.blockedAt[spot + this.frame.ring[lowestPlace(rest)]];
      if (time < horizon) places |= rest & -rest;
    }
    return places;
  }

  /**
   * Walks out of `centre` by the given ring places, never back through it, to the nearest member.
   * A dead end counts too, unless it is part of the barrier `loop` and so on neither side of it.
   * With `NO_SPOT`, the walk covered all that lies that way.
   */
  nearestMember(centre: number, exits: number, loop = NO_SPOT): number {
    const { walked, visited, blockedAt, joinedAt } = this;
    const { ring } = this.frame;
    const walk = ++this.walkNumber;
    this.walkedCount = 0;
    visited[centre] = walk;
    for (let spot = centre, places = exits, next = 0; ; spot = walked[next++], places = 0xff) {
      const ways = places & SIDE_PLACES & (this.hasDeadEnds ? 0xff : ~this.around[spot]);
      for (let rest = ways; rest !== 0; rest &= rest - 1) {
        const beside = spot + ring[lowestPlace(rest)];
        if (visited[beside] === walk) continue;
        if (blockedAt[beside] !== NEVER) {
          const isDeadEnd = joinedAt[beside] !== NEVER;
          if (isDeadEnd && loop !== NO_SPOT && this.barriers.groupOf(beside) !== loop)
            return beside;
          continue;
        }
        if (joinedAt[beside] !== NEVER) return beside;
        visited[beside] = walk;
        walked[this.walkedCount++] = beside;
      }
      if (next === this.walkedCount) break;
    }
    return NO_SPOT;
  }

  /** Lists as walked, in place of what the last walk visited, the free spots that it did not. */
  turnToUnwalked(): void {
    const { walked, visited, blockedAt, walkNumber } = this;
    let count = 0;
    for (let spot = 0; spot < visited.length; spot++) {
      if (blockedAt[spot] === NEVER && visited[spot] !== walkNumber) walked[count++] = spot;
    }
    this.walkedCount = count;
  }

  /** Cites the blocked cells that close in `spot`. */
  citeEnclosure(spot: number, horizon: number, into: number[]): void {
    // Every cell of a pocket has the same reason, and they are often asked about in a row.
    const { enclosure } = this;
    if (enclosure.walk !== this.visited[spot] || enclosure.horizon !== horizon) {
      this.enclosure = { cells: this.enclose(spot, horizon), walk: this.walkNumber, horizon };
    }
    const { cells } = this.enclosure;
    for (let at = 0; at < cells.length; at++) into.push(cells[at]);
  }

  /** A member beside the enclosure just cited and outside it, that joined before `time`. */
  memberOutsideEnclosure(time: number): number {
    const { ring, spotOf } = this.frame;
    const { cells, walk } = this.enclosure;
    for (let at = 0; at < cells.length; at++) {
      for (let place = 0; place < 8; place++) {
        const beside = spotOf[cells[at]] + ring[place];
        const isMember = this.joinedAt[beside] < time && this.blockedAt[beside] === NEVER;
        if (isMember && this.visited[beside] !== walk) return beside;
      }
    }
    return NO_SPOT;
  }

  /** After an undo, the same horizon stands for another board. */
  forgetEnclosure(): void {
    this.enclosure.walk = -1;
  }

  private enclose(spot: number, horizon: number): number[] {
    const into: number[] = [];
    const { walked, visited, blockedAt } = this;
    const { ring } = this.frame;
    const walk = ++this.walkNumber;
    let count = 1;
    walked[0] = spot;
    visited[spot] = walk;
    for (let next = 0; next < count; next++) {
      for (let place = 0; place < 8; place += 2) {
        const beside = walked[next] + ring[place];
        if (visited[beside] === walk) continue;
        visited[beside] = walk;
        if (blockedAt[beside] < horizon) this.cite(beside, into);
        else walked[count++] = beside;
      }
    }
    return into;
  }

  cite(spot: number, into: number[]): void {
    const cell = this.frame.cellOf[spot];
    if (cell !== OFF_BOARD) into.push(cell);
  }
}
