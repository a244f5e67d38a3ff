import { OFF_BOARD } from '../../board/geometry.js';
import { OPEN, SHADED, WHITE } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { NO_CELL, type Kind, type Label, type Propagator } from '../../engine/cause.js';
import type { Engine } from '../../engine/engine.js';
import { frameOf } from '../../engine/frame.js';
import { ints } from '../../engine/int-arrays.js';
import type { Trail } from '../../engine/trail.js';
import { LETTERS, placementsOf, type Placements } from './placements.js';

/** What rules out a room's other placements, besides its own cells. */
export interface Obstacles {
  /** The first cells of the 2×2s that they would fill. */
  readonly squares: number[];
  /** Shaded cells of the tetrominoes that they would copy, with their letters. */
  readonly twins: { readonly cell: number; readonly letter: string }[];
}

/** All of a room's placements that are left agree on a cell, or none is left. */
export const FIT: Kind<Obstacles> = { id: 'tetromino', about: 'room', nature: 'clue' };

// Why a placement is out, in the low bits of a number whose high bits are a cell.
const FITS = 0;
const OWN_CELL = 1;
const SQUARE = 2;
const TWIN = 3;
const WHY_BITS = 2;
const WHY_MASK = 3;
/** Looking at this many placements costs as much as deciding a cell. */
const WORK_SHIFT = 3;

/**
 * Keeps each room's placements that still fit its cells (the rule `tetromino`), fill no 2×2 (`pool`)
 * and touch no finished twin (`twin`), nor a twin known only by its letter (`letter`).
 */
export class Fitting implements Propagator {
  private readonly engine: Engine;
  private readonly trail: Trail;
  private readonly id: number;
  private readonly placements: Placements;
  private readonly roomOf: readonly number[];
  private readonly sides: Int32Array;
  private readonly readsPools: boolean;
  private readonly readsTwins: boolean;
  private readonly readsLetters: boolean;

  /** By placement. */
  private readonly why: Int32Array;
  /** The placements that are out, in order, each with the size of the trail at the time. */
  private readonly struck: Int32Array;
  private struckEnd = 0;
  // How many placements are left: by room, by room and letter, and over each cell.
  private readonly left: Int32Array;
  private readonly leftAs: Int32Array;
  private readonly leftOver: Int32Array;
  private readonly due: number[] = [];
  private readonly isDue: Int32Array;
  private head = 0;
  private work = 0;

  /** By cell, and by room for its letter: the round of explaining in which it was cited. */
  private readonly citedIn: Int32Array;
  private readonly letterCitedIn: Int32Array;
  private round = 0;
  private obstacles: Obstacles = { squares: [], twins: [] };

  constructor(engine: Engine, puzzle: Puzzle, rules: ReadonlySet<string>) {
    this.engine = engine;
    this.trail = engine.trail;
    this.id = engine.trail.register(this);
    const { rooms, letters, firstIn, firstOver } = (this.placements = placementsOf(puzzle));
    const [roomCount, cellCount] = [rooms.cells.length, engine.marks.length];
    this.roomOf = rooms.roomOf;
    this.sides = frameOf(puzzle).sides;
    this.readsPools = rules.has('pool');
    this.readsTwins = rules.has('twin');
    this.readsLetters = rules.has('letter');
    this.why = ints(letters.length);
    this.struck = ints(2 * letters.length);
    this.left = ints(roomCount);
    this.leftAs = ints(4 * roomCount);
    this.leftOver = ints(cellCount);
    this.isDue = ints(roomCount);
    this.citedIn = ints(cellCount);
    this.letterCitedIn = ints(roomCount);
    for (let room = roomCount - 1; room >= 0; room--) {
      this.left[room] = firstIn[room + 1] - firstIn[room];
      for (let at = firstIn[room]; at < firstIn[room + 1]; at++)
        this.leftAs[4 * room + letters[at]]++;
      this.wake(room);
    }
    for (let cell = 0; cell < cellCount; cell++)
      this.leftOver[cell] = firstOver[cell + 1] - firstOver[cell];
  }

  propagate(): boolean {
    const { trail, due } = this;
    const size = trail.size;
    const { budget } = this.engine;
    let alive = true;
    while (this.head < size) this.take(trail.cells[this.head++]);
    while (alive && due.length > 0 && trail.size === size) {
      const room = due.pop() as number;
      this.isDue[room] = 0;
      alive = this.read(room);
    }
    budget.spent += this.work >> WORK_SHIFT;
    this.work = 0;
    return alive;
  }

  rewind(size: number): void {
    const { struck, due } = this;
    while (due.length > 0) this.isDue[due.pop() as number] = 0;
    while (this.struckEnd > 0 && struck[this.struckEnd - 1] > size) {
      const placement = struck[(this.struckEnd -= 2)];
      this.why[placement] = FITS;
      this.count(placement, 1);
    }
    this.head = Math.min(this.head, size);
  }

  private take(cell: number): void {
    const { placements, why } = this;
    const { firstIn, firstOver, over } = placements;
    const room = this.roomOf[cell];
    if (this.trail.marks[cell] === WHITE) {
      for (let at = firstOver[cell]; at < firstOver[cell + 1]; at++)
        this.strike(over[at], OWN_CELL, cell);
      return;
    }
    if (this.leftOver[cell] < this.left[room]) {
      for (let placement = firstIn[room]; placement < firstIn[room + 1]; placement++) {
        if (why[placement] === FITS && !placements.covers(placement, cell))
          this.strike(placement, OWN_CELL, cell);
      }
      this.work += firstIn[room + 1] - firstIn[room];
    }
    this.wake(room);
    for (let side = 0; side < 4 && this.readsPools; side++) {
      const one = this.sides[4 * cell + side];
      const other = this.sides[4 * cell + ((side + 1) & 3)];
      if (one !== OFF_BOARD && other !== OFF_BOARD)
        this.readSquare(cell, one, other, one + other - cell);
    }
  }

  /** If the open cells of a 2×2 are all in one room, no placement may cover every one. */
  private readSquare(shaded: number, a: number, b: number, c: number): void {
    const { placements, roomOf } = this;
    const { marks } = this.trail;
    if ((marks[a] | marks[b] | marks[c]) & WHITE) return;
    const first = marks[a] === OPEN ? a : marks[b] === OPEN ? b : c;
    const second = marks[b] === OPEN ? b : first;
    const third = marks[c] === OPEN ? c : first;
    if (roomOf[first] !== roomOf[second] || roomOf[first] !== roomOf[third]) return;
    const { firstOver, over } = placements;
    for (let at = firstOver[first]; at < firstOver[first + 1]; at++) {
      const placement = over[at];
      if (this.why[placement] !== FITS || !placements.covers(placement, second)) continue;
      if (placements.covers(placement, third))
        this.strike(placement, SQUARE, Math.min(shaded, a, b, c));
    }
  }

  private read(room: number): boolean {
    const { trail, leftOver } = this;
    const { marks } = trail;
    const cells = this.placements.rooms.cells[room];
    const left = this.left[room];
    if (left === 0) return trail.fail(this.id, room);
    this.work += cells.length;
    let shaded = 0;
    for (const cell of cells) if (marks[cell] === SHADED) shaded++;
    if (shaded === 4 ? this.readsTwins : shaded > 0 && this.readsLetters) {
      for (let letter = 0; letter < 4; letter++) {
        if (this.leftAs[4 * room + letter] === left) this.strikeTwins(room, letter);
      }
    }
    for (const cell of cells) {
      if (marks[cell] !== OPEN || (leftOver[cell] > 0 && leftOver[cell] < left)) continue;
      trail.imply(cell, leftOver[cell] === 0 ? WHITE : SHADED, this.id, room);
    }
    return true;
  }

  private strikeTwins(room: number, letter: number): void {
    const { firstOver, over, letters, rooms } = this.placements;
    for (const cell of rooms.cells[room]) {
      if (this.trail.marks[cell] !== SHADED) continue;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const other = this.sides[side];
        if (other === OFF_BOARD || this.roomOf[other] === room || this.leftOver[other] === 0)
          continue;
        for (let at = firstOver[other]; at < firstOver[other + 1]; at++) {
          if (letters[over[at]] === letter) this.strike(over[at], TWIN, cell);
        }
      }
    }
  }

  private strike(placement: number, why: number, cell: number): void {
    if (this.why[placement] !== FITS) return;
    this.why[placement] = (cell << WHY_BITS) | why;
    this.struck[this.struckEnd++] = placement;
    this.struck[this.struckEnd++] = this.trail.size;
    this.work += 2;
    this.wake(this.count(placement, -1));
  }

  /** Returns its room. */
  private count(placement: number, change: number): number {
    const { cells, letters } = this.placements;
    const room = this.roomOf[cells[4 * placement]];
    this.left[room] += change;
    this.leftAs[4 * room + letters[placement]] += change;
    for (let at = 4 * placement; at < 4 * placement + 4; at++) this.leftOver[cells[at]] += change;
    return room;
  }

  private wake(room: number): void {
    if (this.isDue[room]) return;
    this.isDue[room] = 1;
    this.due.push(room);
  }

  explain(cell: number, colour: number, room: number, horizon: number, into: number[]): void {
    const { placements } = this;
    const { twins } = (this.obstacles = { squares: [], twins: [] } as Obstacles);
    this.round++;
    const isAgainst = (placement: number): boolean =>
      cell === NO_CELL || placements.covers(placement, cell) === (colour === WHITE);
    this.citeAgainst(room, isAgainst, horizon, into);
    // A twin is known by what rules out its room's other letters, which may be further twins.
    for (const twin of twins) {
      const [other, letter] = [this.roomOf[twin.cell], LETTERS.indexOf(twin.letter)];
      if (this.letterCitedIn[other] === this.round) continue;
      this.letterCitedIn[other] = this.round;
      const shaded = this.shadedIn(other, horizon);
      if (shaded.length === 4 && !this.readsLetters) for (const at of shaded) this.cite(at, into);
      else this.citeAgainst(other, (it) => placements.letters[it] !== letter, horizon, into);
    }
  }

  label(room: number): Label {
    return { kind: FIT, subject: room, data: this.obstacles };
  }

  private shadedIn(room: number, horizon: number): number[] {
    return this.placements.rooms.cells[room].filter(
      (at) => this.trail.markAt(at, horizon) === SHADED,
    );
  }

  /** Rules out placements by a cell that is cited already, or else the oldest, or else an obstacle. */
  private citeAgainst(
    room: number,
    isAgainst: (placement: number) => boolean,
    horizon: number,
    into: number[],
  ): void {
    const { placements, trail, citedIn, round } = this;
    const { firstIn, cells } = placements;
    const shaded = this.shadedIn(room, horizon);
    this.engine.budget.spent += (firstIn[room + 1] - firstIn[room]) >> WORK_SHIFT;
    for (let placement = firstIn[room]; placement < firstIn[room + 1]; placement++) {
      if (!isAgainst(placement)) continue;
      let [best, bestAge] = [NO_CELL, horizon];
      for (let at = 0; at < 4 + shaded.length && bestAge >= 0; at++) {
        const cell = at < 4 ? cells[4 * placement + at] : shaded[at - 4];
        if (at < 4 ? trail.markAt(cell, horizon) !== WHITE : placements.covers(placement, cell))
          continue;
        const age = citedIn[cell] === round ? -1 : trail.positions[cell];
        if (age >= bestAge) continue;
        best = cell;
        bestAge = age;
      }
      if (best === NO_CELL) this.citeObstacle(placement, into);
      else this.cite(best, into);
    }
  }

  private citeObstacle(placement: number, into: number[]): void {
    const { squares, twins } = this.obstacles;
    const cell = this.why[placement] >> WHY_BITS;
    if ((this.why[placement] & WHY_MASK) === TWIN) {
      const letter = LETTERS[this.placements.letters[placement]];
      if (!twins.some((twin) => twin.cell === cell)) twins.push({ cell, letter });
      return this.cite(cell, into);
    }
    const below = this.sides[4 * cell + 2];
    if (!squares.includes(cell)) squares.push(cell);
    for (const corner of [cell, cell + 1, below, below + 1]) {
      if (!this.placements.covers(placement, corner)) this.cite(corner, into);
    }
  }

  private cite(cell: number, into: number[]): void {
    if (this.citedIn[cell] !== this.round) into.push(cell);
    this.citedIn[cell] = this.round;
  }
}
