import { OFF_BOARD, type Size } from '../../board/geometry.js';
import { OPEN, opposite, type Colour } from '../../board/marks.js';
import { NO_CELL, type Kind, type Label, type Propagator } from '../cause.js';
import type { Engine } from '../engine.js';
import { FRAME_SPOT, frameOf, type Frame } from '../frame.js';
import { ints } from '../int-arrays.js';
import type { Trail } from '../trail.js';
import type { Barriers } from './barriers.js';
import { Chains } from './chains.js';
import { Gates } from './gates.js';
import { exitsBetween, lowestPlace, WALL_COUNT, WALL_PLACES } from './ring-gaps.js';
import { NEVER, NO_SPOT, Terrain } from './terrain.js';

/** What a deduction about connection is about. */
export interface Parting {
  /** The colour that has to connect. */
  readonly colour: Colour;
  /**
   * Two cells that the barrier lies between. For a pocket: a member outside, then the cell. Where
   * the group must reach the edge, `OFF_BOARD` stands for that.
   */
  readonly ends: readonly [number, number];
  /** For a bridge or a split: whether the barrier runs from edge to edge, not round a loop. */
  readonly spansBoard: boolean;
}

/**
 * What else is known about the group.
 * - `edge`: it is not one group; instead each part of it reaches the edge.
 * - `apart`: cells of the other colour never share a side. So any loop of them has members on both
 *   sides, and is the whole reason.
 * - A list by cell: those with an entry are given from the start, and no path runs through them.
 */
export type Variant = 'edge' | 'apart' | readonly unknown[];

/** What to call each of the three deductions. */
export interface ConnectivityKinds {
  /** A cell that cannot reach the group is not part of it. */
  readonly pocket: Kind<Parting>;
  /** A cell that alone joins two parts of the group is part of it. */
  readonly bridge: Kind<Parting>;
  /** Two parts can no longer meet. */
  readonly split: Kind<Parting>;
}

// A deduction's detail: its kind, the two walls that meet round the cell, and the horizon.
const KINDS = ['pocket', 'bridge', 'split'] as const;
const [POCKET, BRIDGE, SPLIT] = [0, 1, 2];
const detailOf = (kind: number, horizon: number, from = 0, to = 0): number =>
  kind | (from << 2) | (to << 4) | (horizon << 6);
const ALL_PLACES = 0xff;
const UNLISTED = -1;

/**
 * All cells of one colour are connected. Rather than walk the board after every change, this
 * follows the other colour: a cell parts the board exactly when two separate walls in its ring
 * are joined by a diagonal chain of blocked cells, which a union-find tells at once.
 */
export class Connectivity implements Propagator {
  private readonly engine: Engine;
  private readonly trail: Trail;
  private readonly id: number;
  private readonly colour: Colour;
  private readonly kinds: ConnectivityKinds;
  private readonly deadEnds: readonly unknown[] | undefined;
  private readonly isApart: boolean;
  private readonly frame: Frame;
  private readonly terrain: Terrain;
  private readonly barriers: Barriers;
  private readonly chains: Chains;
  /** By spot, two entries each: the members found on either side of a bridge or a split. */
  private readonly parted: Int32Array;
  /** How much of the trail the terrain shows. */
  private head = 0;
  private firstMember = NO_SPOT;
  // By trail position: how things stood before that cell was taken in.
  private readonly joinsBefore: Int32Array;
  private readonly gatesBefore: Int32Array;
  /** Open spots that may have begun to part the board. */
  private readonly suspects: number[] = [];
  private readonly suspected: Int32Array;
  private readonly gates: Gates;
  // What the last reason found, for its label.
  private outsider = NO_SPOT;
  private spansBoard = false;

  constructor(
    engine: Engine,
    size: Size,
    colour: Colour,
    kinds: ConnectivityKinds,
    variant?: Variant,
  ) {
    this.engine = engine;
    this.trail = engine.trail;
    this.id = engine.trail.register(this);
    this.colour = colour;
    this.kinds = kinds;
    this.deadEnds = typeof variant === 'string' ? undefined : variant;
    this.isApart = variant === 'apart';
    this.frame = frameOf(size);
    this.terrain = new Terrain(this.frame, variant === 'edge', this.deadEnds !== undefined);
    this.barriers = this.terrain.barriers;
    this.chains = new Chains(this.terrain);
    this.parted = ints(2 * this.frame.spotCount);
    this.joinsBefore = ints(engine.marks.length);
    this.gatesBefore = ints(engine.marks.length);
    this.suspected = ints(this.frame.spotCount);
    this.gates = new Gates(this.frame.spotCount);
    // Neither of these waits for a first member.
    if (typeof variant === 'string') this.firstMember = FRAME_SPOT;
    // On a board one cell wide, the frame alone makes every cell a cut.
    if (size.width === 1 || size.height === 1) this.suspects.push(...this.frame.spotOf);
  }

  propagate(): boolean {
    const { trail, suspects, gates } = this;
    const size = trail.size;
    while (this.head < size) if (!this.take(trail.cells[this.head])) return false;
    if (gates.anyIsStale) {
      for (let gate = gates.spots.length - 1; gate >= 0; gate--) {
        if (gates.isStale(gate)) this.test(gates.spots[gate], gate);
      }
      gates.makeAllFresh();
    }
    for (let spot = suspects.pop(); spot !== undefined; spot = suspects.pop()) {
      this.suspected[spot] = 0;
      this.test(spot, UNLISTED);
    }
    return true;
  }

  rewind(size: number): void {
    const { terrain, suspects, gates } = this;
    for (let spot = suspects.pop(); spot !== undefined; spot = suspects.pop()) {
      this.suspected[spot] = 0;
    }
    gates.makeAllFresh();
    if (this.head <= size) return;
    for (let position = size; position < this.head; position++) {
      const spot = this.frame.spotOf[this.trail.cells[position]];
      if (terrain.blockedAt[spot] !== NEVER) terrain.setBlocked(spot, NEVER);
      terrain.joinedAt[spot] = NEVER;
      if (spot === this.firstMember) this.firstMember = NO_SPOT;
    }
    terrain.forgetEnclosure();
    this.barriers.rewind(this.joinsBefore[size]);
    gates.keepFirst(this.gatesBefore[size]);
    this.head = size;
  }

  private take(cell: number): boolean {
    const spot = this.frame.spotOf[cell];
    const position = this.head++;
    this.joinsBefore[position] = this.barriers.joinCount;
    this.gatesBefore[position] = this.gates.spots.length;
    const isMember = this.trail.marks[cell] === this.colour;
    if (isMember) this.terrain.joinedAt[spot] = position;
    if (!isMember || this.deadEnds?.[cell]) {
      this.terrain.setBlocked(spot, position);
      return this.block(spot, this.trail.sources[cell] === this.id);
    }
    this.gates.noteMember(spot);
    if (this.firstMember !== NO_SPOT) return true;
    this.firstMember = spot;
    return this.shutOutAllBeyond(spot);
  }

  /** Nothing new follows from a spot `inPocket`: all around it has been shut out already. */
  private block(spot: number, inPocket: boolean): boolean {
    const { barriers, terrain } = this;
    const blocked = terrain.around[spot];
    const walls = WALL_COUNT[blocked];
    const mayPart = walls > 1 && !inPocket && this.firstMember !== NO_SPOT;
    if (mayPart && !this.settleLoops(spot, blocked)) return false;
    if (!inPocket) this.suspectBeside(spot);
    let group = spot;
    for (let wall = 0; wall < walls; wall++) {
      const other = this.groupOfWall(spot, blocked, wall);
      if (other === group) continue;
      const small = barriers.smaller(other, group);
      group = small === group ? other : group;
      if (small !== spot && !inPocket) this.suspectAround(small);
      barriers.absorb(group, small);
    }
    return true;
  }

  /** Where blocking `spot` closes a loop, one side of it must do without members. */
  private settleLoops(spot: number, blocked: number): boolean {
    for (let to = 1; to < WALL_COUNT[blocked]; to++) {
      const group = this.groupOfWall(spot, blocked, to);
      for (let from = 0; from < to; from++) {
        if (this.groupOfWall(spot, blocked, from) !== group) continue;
        const oneWay = this.findMember(spot, 0, exitsBetween(blocked, from, to), group);
        if (!oneWay && !this.shutOutWalked()) return false;
        const otherWay = this.findMember(spot, 1, exitsBetween(blocked, to, from), group);
        if (!otherWay && !this.shutOutWalked()) return false;
        if (oneWay && otherWay)
          return this.trail.fail(this.id, detailOf(SPLIT, this.head, from, to));
      }
    }
    return true;
  }

  /** Makes an open spot a bridge if there are members on both sides of it. */
  private test(spot: number, listedAs: number): void {
    const { terrain, gates } = this;
    const cell = this.frame.cellOf[spot];
    if (this.trail.marks[cell] !== OPEN) return;
    const blocked = terrain.around[spot];
    let gate = listedAs;
    for (let to = 1; to < WALL_COUNT[blocked]; to++) {
      const group = this.groupOfWall(spot, blocked, to);
      for (let from = 0; from < to; from++) {
        if (this.groupOfWall(spot, blocked, from) !== group) continue;
        if (gate === UNLISTED) gate = gates.add(spot);
        if (this.firstMember === NO_SPOT) return;
        if (
          !this.findMember(spot, 0, exitsBetween(blocked, from, to), group) ||
          !this.findMember(spot, 1, exitsBetween(blocked, to, from), group)
        ) {
          gates.noteBehind(gate, terrain);
          continue;
        }
        if (listedAs === UNLISTED) gates.keepFirst(gate);
        this.trail.imply(cell, this.colour, this.id, detailOf(BRIDGE, this.head, from, to));
        return;
      }
    }
  }

  private findMember(spot: number, side: number, exits: number, loop: number): boolean {
    if (this.isApart) {
      this.parted[2 * spot + side] = spot + this.frame.ring[lowestPlace(exits)];
      return true;
    }
    const member = this.terrain.nearestMember(spot, exits, loop);
    this.engine.budget.spent += this.terrain.walkedCount >> 3;
    this.parted[2 * spot + side] = member;
    return member !== NO_SPOT;
  }

  private shutOutWalked(): boolean {
    const { walked, walkedCount } = this.terrain;
    for (let at = 0; at < walkedCount; at++) if (!this.shutOut(walked[at])) return false;
    return true;
  }

  private shutOutAllBeyond(member: number): boolean {
    const { terrain } = this;
    terrain.nearestMember(member, ALL_PLACES);
    this.engine.budget.spent += this.frame.spotOf.length >> 2;
    this.gates.makeAllStale();
    terrain.turnToUnwalked();
    return this.shutOutWalked();
  }

  private shutOut(spot: number): boolean {
    const cell = this.frame.cellOf[spot];
    if (this.deadEnds?.[cell]) return true;
    return this.trail.imply(cell, opposite(this.colour), this.id, detailOf(POCKET, this.head));
  }

  private groupOfWall(spot: number, blocked: number, wall: number): number {
    const place = lowestPlace(WALL_PLACES[4 * blocked + wall]);
    return this.barriers.groupOf(spot + this.frame.ring[place]);
  }

  private suspectAround(group: number): void {
    let member = group;
    do {
      this.suspectBeside(member);
      member = this.barriers.nextMember[member];
    } while (member !== group);
  }

  private suspectBeside(centre: number): void {
    const { suspected } = this;
    const { ring, cellOf } = this.frame;
    const { around, joinedAt } = this.terrain;
    for (let rest = ALL_PLACES & ~around[centre]; rest !== 0; rest &= rest - 1) {
      const spot = centre + ring[lowestPlace(rest)];
      // Negative for a member, a spot with one wall, or a suspect: three tests predict badly.
      const skip =
        (joinedAt[spot] - NEVER) | (WALL_COUNT[around[spot]] - 2) | (0 - suspected[spot]);
      if (skip < 0 || this.trail.marks[cellOf[spot]] !== OPEN) continue;
      suspected[spot] = 1;
      this.suspects.push(spot);
    }
  }

  explain(cell: number, _colour: number, detail: number, _horizon: number, into: number[]): void {
    const { terrain, trail } = this;
    const { spotOf, cellOf } = this.frame;
    const kind = detail & 3;
    const horizon = detail >> 6;
    const settled = trail.level > 0 ? Math.min(trail.levelStarts[0], horizon) : horizon;
    if (kind === POCKET) {
      terrain.citeEnclosure(spotOf[cell], horizon, into);
      // Any member outside will do. A near one reads better, and a settled one costs nothing.
      const isEdge = cellOf[this.firstMember] === OFF_BOARD;
      const near = isEdge ? NO_SPOT : terrain.memberOutsideEnclosure(settled);
      this.outsider = near === NO_SPOT ? this.firstMember : near;
      terrain.cite(this.outsider, into);
      return;
    }
    const centre = spotOf[kind === SPLIT ? trail.cells[horizon - 1] : cell];
    if (kind === SPLIT) into.push(cellOf[centre]);
    const blocked = terrain.blockedAround(centre, horizon);
    const fromWall = WALL_PLACES[4 * blocked + ((detail >> 2) & 3)];
    const toWall = WALL_PLACES[4 * blocked + ((detail >> 4) & 3)];
    const freeBefore = trail.level > 0 ? settled : 0;
    this.spansBoard = this.chains.cite(centre, fromWall, toWall, horizon, freeBefore, into);
    if (this.isApart) return;
    terrain.cite(this.parted[2 * centre], into);
    terrain.cite(this.parted[2 * centre + 1], into);
  }

  label(detail: number, cell: number): Label {
    const { spotOf, cellOf } = this.frame;
    const kind = detail & 3;
    const at = 2 * spotOf[kind === SPLIT ? this.trail.cells[(detail >> 6) - 1] : cell];
    const ends =
      kind === POCKET
        ? [cellOf[this.outsider], cell]
        : [cellOf[this.parted[at]], cellOf[this.parted[at + 1]]];
    const data = { colour: this.colour, ends, spansBoard: this.spansBoard };
    return { kind: this.kinds[KINDS[kind]], subject: NO_CELL, data };
  }
}
