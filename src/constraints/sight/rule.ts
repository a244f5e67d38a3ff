import { OFF_BOARD } from '../../board/geometry.js';
import { OPEN, SHADED, WHITE } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { NO_CELL, type Kind, type Label, type Propagator } from '../../engine/cause.js';
import type { Engine } from '../../engine/engine.js';
import { frameOf } from '../../engine/frame.js';
import { ints } from '../../engine/int-arrays.js';
import type { Trail } from '../../engine/trail.js';
import { View } from './view.js';

/** A number may see no more than it says. */
export const MOST: Kind = { id: 'sight-most', about: 'cell', nature: 'clue' };
/** Nor may it see fewer. */
export const LEAST: Kind = { id: 'sight-least', about: 'cell', nature: 'clue' };

const KINDS = [MOST, LEAST];
const [TOO_MANY, TOO_FEW] = [0, 1];

/**
 * Holds each number between what it sees already and what it has room for. A deduction's detail is
 * the number's cell, then one bit for its kind.
 */
export class SightRule implements Propagator {
  private readonly engine: Engine;
  private readonly trail: Trail;
  private readonly id: number;
  private readonly sides: Int32Array;
  /** By cell: its number plus one, or 0. */
  private readonly numbers: Int32Array;
  private largest = 0;
  private readonly ceilings: Int32Array | undefined;
  private readonly view: View;
  /** For reasons, which may be asked for in the middle of a reading. */
  private readonly pastView: View;
  /** The cells of the numbers that are to be read again. */
  private readonly due: number[] = [];
  private readonly isDue: Int32Array;
  private head: number;

  /** `ceilings` shorten the arms for no reason that it can give, so they are for the search. */
  constructor(engine: Engine, puzzle: Puzzle, ceilings?: Int32Array) {
    const { clues } = puzzle;
    this.engine = engine;
    this.trail = engine.trail;
    this.id = engine.trail.register(this);
    this.sides = frameOf(puzzle).sides;
    this.numbers = ints(clues.length);
    this.ceilings = ceilings;
    this.isDue = ints(clues.length);
    this.view = new View(puzzle);
    this.pastView = new View(puzzle);
    this.head = engine.trail.size;
    for (let cell = clues.length - 1; cell >= 0; cell--) {
      const number = clues[cell]?.[0] ?? '?';
      if (number === '?') continue;
      this.numbers[cell] = number + 1;
      this.largest = Math.max(this.largest, number);
      this.isDue[cell] = 1;
      this.due.push(cell);
    }
  }

  propagate(): boolean {
    const { trail, due, isDue } = this;
    const { budget } = this.engine;
    const size = trail.size;
    while (this.head < size) this.wakeAround(trail.cells[this.head++]);
    while (due.length > 0 && !budget.exhausted) {
      const cell = due.pop() as number;
      isDue[cell] = 0;
      if (!this.read(cell)) return false;
    }
    return true;
  }

  rewind(size: number): void {
    while (this.due.length > 0) this.isDue[this.due.pop() as number] = 0;
    this.head = Math.min(this.head, size);
  }

  /**
   * Finds the numbers that a decided cell matters to by looking back from it, which is cheaper than
   * watching their arms. A white cell does not matter from behind two open ones.
   */
  private wakeAround(cell: number): void {
    const { sides, numbers, isDue, largest } = this;
    const { marks } = this.trail;
    const mostOpen = marks[cell] === WHITE ? 1 : largest;
    let walked = 0;
    for (let side = 0; side < 4; side++) {
      let at = sides[4 * cell + side];
      for (let distance = 1, open = 0; at !== OFF_BOARD && distance <= largest; distance++) {
        const mark = marks[at];
        if (mark === SHADED || (mark === OPEN && ++open > mostOpen)) break;
        if (numbers[at] > distance && isDue[at] === 0) isDue[at] = this.due.push(at);
        at = sides[4 * at + side];
        walked++;
      }
    }
    this.engine.budget.spent += walked >> 4;
  }

  private read(cell: number): boolean {
    const { trail, id } = this;
    const number = this.numbers[cell] - 1;
    const view = this.view.look(cell, number, trail.marks);
    if (this.ceilings) view.holdTo(this.ceilings);
    const { wanting, spare, seen, joined, room, steps } = view;
    const tooMany = 2 * cell + TOO_MANY;
    const tooFew = 2 * cell + TOO_FEW;
    this.engine.budget.spent += 1 + ((spare + number) >> 4);
    if (wanting < 0) return trail.fail(id, tooMany);
    if (spare < 0) return trail.fail(id, tooFew);
    for (let arm = 0; arm < 4; arm++) {
      for (let distance = seen[arm] + 1; distance <= room[arm] - spare; distance++) {
        trail.imply(cell + distance * steps[arm], WHITE, id, tooFew);
      }
      if (joined[arm] - seen[arm] <= wanting) continue;
      if (!trail.imply(cell + (seen[arm] + 1) * steps[arm], SHADED, id, tooMany)) return false;
    }
    return true;
  }

  explain(cell: number, _colour: number, detail: number, horizon: number, into: number[]): void {
    const { marks, positions } = this.trail;
    const clue = detail >> 1;
    const view = this.pastView.look(clue, this.numbers[clue] - 1, marks, positions, horizon);
    const own = cell === NO_CELL ? -1 : view.armOf(cell);
    if ((detail & 1) === TOO_MANY) this.citeWhites(cell, own, into);
    else {
      if (this.ceilings) view.holdTo(this.ceilings);
      for (let arm = 0; arm < 4; arm++) {
        if (arm !== own && view.isBlocked(arm)) into.push(view.at(arm, view.room[arm] + 1));
      }
    }
  }

  /** Cites one white cell more than the number allows, leaving out the latest where it can. */
  private citeWhites(cell: number, own: number, into: number[]): void {
    const view = this.pastView;
    const { positions } = this.trail;
    const { seen } = view;
    const kept = own < 0 ? 0 : view.distanceTo(cell);
    let excess = -view.wanting - 1;
    if (own >= 0 && seen[own] < kept) {
      excess += view.gain(own);
      seen[own] = view.joined[own];
    }
    for (; excess > 0; excess--) {
      let latest = -1;
      let latestAt = -1;
      for (let arm = 0; arm < 4; arm++) {
        if (seen[arm] <= (arm === own ? kept : 0)) continue;
        const position = positions[view.at(arm, seen[arm])];
        if (position <= latestAt) continue;
        latest = arm;
        latestAt = position;
      }
      if (latest < 0) break;
      seen[latest]--;
    }
    for (let arm = 0; arm < 4; arm++) {
      for (let distance = 1; distance <= seen[arm]; distance++) {
        if (arm !== own || distance !== kept) into.push(view.at(arm, distance));
      }
    }
  }

  label(detail: number): Label {
    return { kind: KINDS[detail & 1], subject: detail >> 1 };
  }
}
