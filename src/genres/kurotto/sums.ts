import { OFF_BOARD } from '../../board/geometry.js';
import { SHADED, WHITE, type Colour } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { NO_CELL, type Label, type Propagator } from '../../engine/cause.js';
import type { Engine } from '../../engine/engine.js';
import { frameOf } from '../../engine/frame.js';
import { ints } from '../../engine/int-arrays.js';
import type { Trail } from '../../engine/trail.js';
import { Reach } from './reach.js';

// A deduction's detail is its circle and one of these. The first three read the floor.
const KINDS = ['overfull', 'seal', 'overshoot', 'starved', 'fill', 'sole-exit', 'bottleneck'];
const [OVERFULL, SEAL, OVERSHOOT, STARVED, FILL, SOLE_EXIT, BOTTLENECK] = KINDS.keys();
const KIND_BITS = 3;

/** Kurotto's one rule, read from each numbered circle's floor and ceiling. */
export class Sums implements Propagator {
  private readonly engine: Engine;
  private readonly trail: Trail;
  private readonly id: number;
  private readonly sides: Int32Array;
  private readonly reach: Reach;
  private readonly readsSum: boolean;
  private readonly readsFrontier: boolean;
  private readonly readsEcho: boolean;
  private readonly circles: number[] = [];
  private readonly totals: number[] = [];
  /** Sets of circles are rows of this many 32-bit words. */
  private readonly words: number;
  /** By cell and colour: the circles whose reading could change if the cell took that colour. */
  private readonly watchers: Int32Array;
  private readonly stale: Int32Array;
  private head = 0;

  constructor(engine: Engine, puzzle: Puzzle, rules: ReadonlySet<string>) {
    this.engine = engine;
    this.trail = engine.trail;
    this.id = engine.trail.register(this);
    this.sides = frameOf(puzzle).sides;
    this.reach = new Reach(engine.trail, this.sides);
    this.readsSum = rules.has('sum');
    this.readsFrontier = rules.has('frontier');
    this.readsEcho = rules.has('echo');
    puzzle.clues.forEach((clue, cell) => {
      if (!clue || clue[0] === '?') return;
      this.circles.push(cell);
      this.totals.push(clue[0]);
    });
    this.words = (this.circles.length + 31) >> 5;
    this.watchers = ints(2 * puzzle.clues.length * this.words);
    this.stale = ints(this.words);
    this.circles.forEach((_, index) => (this.stale[index >> 5] |= 1 << index));
  }

  propagate(): boolean {
    const { trail, stale, watchers, words } = this;
    for (; this.head < trail.size; this.head++) {
      const cell = trail.cells[this.head];
      const row = (2 * cell + trail.marks[cell] - 1) * words;
      for (let word = 0; word < words; word++) stale[word] |= watchers[row + word];
    }
    for (let word = 0; word < words; word++) {
      while (stale[word] !== 0) {
        const bit = stale[word] & -stale[word];
        stale[word] ^= bit;
        if (!this.read(32 * word + 31 - Math.clz32(bit))) return false;
        if (trail.size > this.head) return true;
      }
    }
    return true;
  }

  rewind(size: number): void {
    this.head = Math.min(this.head, size);
    for (let word = 0; word < this.words; word++) this.stale[word] = 0;
  }

  private read(index: number): boolean {
    const { reach, trail } = this;
    const circle = this.circles[index];
    const total = this.totals[index];
    const now = trail.size;
    const floor = reach.attached(circle, total, now);
    this.engine.budget.spent += 1 + (floor >> 1);
    if (floor > total) return trail.fail(this.id, (index << KIND_BITS) | OVERFULL);
    const { exits, exitCount } = reach;
    if (floor === total && exitCount === 0) return true;
    this.watch(index, exits, exitCount, SHADED);
    this.watch(index, exits, exitCount, WHITE);
    if (floor === total && this.readsSum) {
      for (let at = 0; at < exitCount; at++) this.deduce(exits[at], WHITE, index, SEAL);
      return true;
    }
    if (this.readsFrontier && floor < total && exitCount === 1) {
      this.deduce(exits[0], SHADED, index, SOLE_EXIT);
    }
    if ((this.readsFrontier || this.readsEcho) && !this.readMerges(index, now)) return false;
    return this.readCeiling(index, now);
  }

  /** An exit is white if shading it would bring in too much. */
  private readMerges(index: number, now: number): boolean {
    const { reach, sides, watchers, words } = this;
    const total = this.totals[index];
    for (let at = 0; at < reach.exitCount; at++) {
      const exit = reach.exits[at];
      const floor = reach.attachedThrough(exit, total, now);
      if (floor > total && !this.deduce(exit, WHITE, index, OVERSHOOT)) return false;
      for (let member = reach.count; member < floor; member++) {
        for (let side = 4 * reach.cells[member]; side < 4 * reach.cells[member] + 4; side++) {
          if (sides[side] === OFF_BOARD) continue;
          watchers[2 * sides[side] * words + (index >> 5)] |= 1 << index;
        }
      }
    }
    return true;
  }

  private readCeiling(index: number, now: number): boolean {
    const { reach, trail } = this;
    const circle = this.circles[index];
    const total = this.totals[index];
    const ceiling = reach.reachable(circle, total, now);
    this.engine.budget.spent += ceiling >> 1;
    if (ceiling < total) return trail.fail(this.id, (index << KIND_BITS) | STARVED);
    this.watch(index, reach.cells, ceiling, WHITE);
    if (ceiling === total && this.readsSum) {
      return reach.openCells(total).every((cell) => this.deduce(cell, SHADED, index, FILL));
    }
    if (!this.readsEcho) return true;
    // The first `total` cells reached are enough without any other, so only they can be needed.
    for (const cell of reach.openCells(total)) {
      const without = reach.reachable(circle, total - 1, now, cell);
      this.engine.budget.spent += without >> 1;
      this.watch(index, reach.cells, without, WHITE);
      if (without < total && !this.deduce(cell, SHADED, index, BOTTLENECK)) return false;
    }
    return true;
  }

  private deduce(cell: number, colour: Colour, index: number, kind: number): boolean {
    return this.trail.imply(cell, colour, this.id, (index << KIND_BITS) | kind);
  }

  /** Watches are never removed: one too many costs a reading, and they still hold after an undo. */
  private watch(index: number, cells: Int32Array, count: number, colour: Colour): void {
    const { watchers, words } = this;
    for (let at = 0; at < count; at++) {
      watchers[(2 * cells[at] + colour - 1) * words + (index >> 5)] |= 1 << index;
    }
  }

  explain(cell: number, _colour: number, detail: number, horizon: number, into: number[]): void {
    const { reach } = this;
    const circle = this.circles[detail >> KIND_BITS];
    const total = this.totals[detail >> KIND_BITS];
    if ((detail & 7) >= STARVED) {
      reach.reachable(circle, total, horizon, cell, into);
      return;
    }
    let count = reach.attached(circle, total, horizon);
    if (cell !== NO_CELL && count <= total) count = reach.attachedThrough(cell, total, horizon);
    // The walk's order keeps every prefix attached, and one cell past the total is enough.
    for (let at = 0; at < count && at <= total; at++) {
      if (reach.cells[at] !== cell) into.push(reach.cells[at]);
    }
  }

  label(detail: number): Label {
    return { kind: KINDS[detail & 7], clue: this.circles[detail >> KIND_BITS] };
  }
}
