import { OFF_BOARD } from '../../board/geometry.js';
import { opposite, type Colour } from '../../board/marks.js';
import type { Frame } from '../frame.js';
import { ints } from '../int-arrays.js';
import type { Trail } from '../trail.js';

export const NO_SPOT = -1;
/** Later than any trail position. */
export const NEVER = 1 << 30;
const FROM_THE_START = -1;

/**
 * When each spot became a member of the group that must connect, or blocked to it. Holding times
 * rather than marks lets one walk serve both the present and any earlier moment (a `horizon`).
 */
export class Terrain {
  readonly frame: Frame;
  readonly blockedAt: Int32Array;
  readonly joinedAt: Int32Array;
  /** The spots that the last walk visited are `walked[0]` to `walked[walkedCount - 1]`. */
  readonly walked: Int32Array;
  walkedCount = 0;
  private readonly trail: Trail;
  private readonly barrier: Colour;
  private readonly visited: Int32Array;
  private readonly cameFrom: Int32Array;
  private walkNumber = 0;

  constructor(frame: Frame, trail: Trail, colour: Colour) {
    this.frame = frame;
    this.trail = trail;
    this.barrier = opposite(colour);
    this.blockedAt = ints(frame.spotCount).fill(NEVER);
    this.joinedAt = ints(frame.spotCount).fill(NEVER);
    this.walked = ints(frame.spotCount);
    this.visited = ints(frame.spotCount);
    this.cameFrom = ints(frame.spotCount);
    for (let at = 0; at < frame.edge.length; at++) this.blockedAt[frame.edge[at]] = FROM_THE_START;
  }

  /** The blocked places of the ring around `spot`, as bits. */
  blockedAround(spot: number, horizon: number): number {
    const { blockedAt } = this;
    const stride = this.frame.width + 2;
    return (
      ((blockedAt[spot - stride] - horizon) >>> 31) |
      (((blockedAt[spot - stride + 1] - horizon) >>> 31) << 1) |
      (((blockedAt[spot + 1] - horizon) >>> 31) << 2) |
      (((blockedAt[spot + stride + 1] - horizon) >>> 31) << 3) |
      (((blockedAt[spot + stride] - horizon) >>> 31) << 4) |
      (((blockedAt[spot + stride - 1] - horizon) >>> 31) << 5) |
      (((blockedAt[spot - 1] - horizon) >>> 31) << 6) |
      (((blockedAt[spot - stride - 1] - horizon) >>> 31) << 7)
    );
  }

  /**
   * Walks out of `centre` by the given ring places, never back through it, to the nearest member.
   * With `NO_SPOT`, the walk covered all that lies that way.
   */
  nearestMember(centre: number, exits: number, horizon: number, joinedBefore = horizon): number {
    const { walked, visited, blockedAt, joinedAt } = this;
    const { ring } = this.frame;
    const walk = ++this.walkNumber;
    let count = 0;
    visited[centre] = walk;
    for (let spot = centre, places = exits, next = 0; ; spot = walked[next++], places = 0xff) {
      for (let place = 0; place < 8; place += 2) {
        const beside = spot + ring[place];
        if (((places >> place) & 1) === 0) continue;
        if (visited[beside] === walk || blockedAt[beside] < horizon) continue;
        if (joinedAt[beside] < joinedBefore) return beside;
        visited[beside] = walk;
        walked[count++] = beside;
      }
      if (next === count) break;
    }
    this.walkedCount = count;
    return NO_SPOT;
  }

  wasWalked(spot: number): boolean {
    return this.visited[spot] === this.walkNumber;
  }

  /** Cites the blocked cells that close in `spot`, and says how many spots they hold. */
  citeEnclosure(spot: number, horizon: number, into: number[]): number {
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
    return count;
  }

  /**
   * Cites a chain of blocked cells from one wall of the ring around `centre` to another: with
   * `centre` it closes a loop. Spots blocked before `freeBefore` cost nothing, and of the others
   * it uses as few as can be.
   */
  citeChain(
    centre: number,
    from: number,
    to: number,
    horizon: number,
    freeBefore: number,
    into: number[],
  ): void {
    const { visited, cameFrom, blockedAt } = this;
    const { ring, spotCount } = this.frame;
    const goal = ++this.walkNumber;
    const walk = ++this.walkNumber;
    let layer: number[] = [];
    let nextLayer: number[] = [];
    visited[centre] = walk;
    for (let place = 0; place < 8; place++) {
      const spot = centre + ring[place];
      if ((to >> place) & 1) visited[spot] = goal;
      if (((from >> place) & 1) === 0) continue;
      visited[spot] = walk;
      cameFrom[spot] = NO_SPOT;
      (blockedAt[spot] < freeBefore ? layer : nextLayer).push(spot);
    }
    for (; layer.length + nextLayer.length > 0; layer = nextLayer, nextLayer = []) {
      for (let next = 0; next < layer.length; next++) {
        const spot = layer[next];
        for (let place = 0; place < 8; place++) {
          // From the frame this may wrap to the far side of it, which is the same barrier.
          const beside = spot + ring[place];
          if (beside < 0 || beside >= spotCount) continue;
          if (blockedAt[beside] >= horizon || visited[beside] === walk) continue;
          cameFrom[beside] = spot;
          if (visited[beside] === goal) {
            for (let link = beside; link !== NO_SPOT; link = cameFrom[link]) this.cite(link, into);
            return;
          }
          visited[beside] = walk;
          (blockedAt[beside] < freeBefore ? layer : nextLayer).push(beside);
        }
      }
    }
  }

  /** The frame and dead ends block the way whatever their colour, so they are not cited. */
  private cite(spot: number, into: number[]): void {
    const cell = this.frame.cellOf[spot];
    if (cell !== OFF_BOARD && this.trail.marks[cell] === this.barrier) into.push(cell);
  }
}
