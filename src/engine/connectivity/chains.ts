import { OFF_BOARD } from '../../board/geometry.js';
import { ints } from '../int-arrays.js';
import { lowestPlace } from './ring-gaps.js';
import { NO_SPOT, type Terrain } from './terrain.js';

/** Finds the diagonal chain of blocked cells that is the reason for a bridge or a split. */
export class Chains {
  private readonly terrain: Terrain;
  private readonly visited: Int32Array;
  private readonly cameFrom: Int32Array;
  /** The spots as far from the start as the one being looked at, and those one further. */
  private readonly queues: [Int32Array, Int32Array];
  private walkNumber = 0;
  private horizon = 0;
  private freeBefore = 0;
  /** The spot from which the last walk reached its end. */
  private lastStep = NO_SPOT;

  constructor(terrain: Terrain) {
    const { spotCount } = terrain.frame;
    this.terrain = terrain;
    this.visited = ints(spotCount);
    this.cameFrom = ints(spotCount);
    this.queues = [ints(spotCount), ints(spotCount)];
  }

  /**
   * Cites a chain from one wall of the ring around `centre` to another: with `centre` it closes a
   * loop. Spots blocked before `freeBefore` cost nothing, and of the others it uses few.
   * True if the loop runs along the frame.
   */
  cite(
    centre: number,
    fromWall: number,
    toWall: number,
    horizon: number,
    freeBefore: number,
    into: number[],
  ): boolean {
    const { ring, cellOf } = this.terrain.frame;
    this.horizon = horizon;
    this.freeBefore = freeBefore;
    const goal = ++this.walkNumber;
    for (let rest = toWall; rest !== 0; rest &= rest - 1) {
      const spot = centre + ring[lowestPlace(rest)];
      this.visited[spot] = goal;
      this.cameFrom[spot] = NO_SPOT;
    }
    let end = this.walk(centre, fromWall);
    let toStart = this.lastStep;
    if (cellOf[end] === OFF_BOARD) {
      // Rather than go round the frame, come from the other wall to it or to the first walk.
      end = this.walk(centre, toWall);
      if (cellOf[end] === OFF_BOARD) this.citeBackFrom(toStart, into);
      toStart = this.lastStep;
    }
    this.citeBackFrom(toStart, into);
    if (cellOf[end] !== OFF_BOARD) this.citeBackFrom(end, into);
    return cellOf[end] === OFF_BOARD;
  }

  /** Spreads from a wall, cheapest first, to the frame or to a spot that the walk before marked. */
  private walk(centre: number, wall: number): number {
    const { visited, cameFrom, horizon, freeBefore } = this;
    const { blockedAt, around, frame } = this.terrain;
    const { ring, cellOf } = frame;
    const goal = this.walkNumber;
    const walk = ++this.walkNumber;
    let near = this.queues[0];
    let far = this.queues[1];
    let nearCount = 0;
    let farCount = 0;
    visited[centre] = walk;
    for (let spot = centre, places = wall, next = 0; ; spot = near[next++], places = 0xff) {
      this.lastStep = spot === centre ? NO_SPOT : spot;
      for (let rest = places & around[spot]; rest !== 0; rest &= rest - 1) {
        const beside = spot + ring[lowestPlace(rest)];
        if (visited[beside] === walk || blockedAt[beside] >= horizon) continue;
        if (visited[beside] === goal || cellOf[beside] === OFF_BOARD) return beside;
        visited[beside] = walk;
        cameFrom[beside] = this.lastStep;
        if (blockedAt[beside] < freeBefore) near[nearCount++] = beside;
        else far[farCount++] = beside;
      }
      if (next < nearCount) continue;
      const spent = near;
      near = far;
      far = spent;
      nearCount = farCount;
      next = farCount = 0;
    }
  }

  private citeBackFrom(spot: number, into: number[]): void {
    for (let link = spot; link !== NO_SPOT; link = this.cameFrom[link]) {
      this.terrain.cite(link, into);
    }
  }
}
