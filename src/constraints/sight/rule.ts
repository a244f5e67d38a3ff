import { OPEN, SHADED, WHITE } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { NO_CELL, type Kind, type Label } from '../../engine/cause.js';
import type { Engine } from '../../engine/engine.js';
import { KIND_BITS, KIND_MASK, TaskRule } from '../../engine/task-rule.js';
import { View } from './view.js';

/** A number may see no more than it says. */
export const MOST: Kind = { id: 'sight-most', about: 'cell', nature: 'clue' };
/** Nor may it see fewer. */
export const LEAST: Kind = { id: 'sight-least', about: 'cell', nature: 'clue' };

const KINDS = [MOST, LEAST];
const [TOO_MANY, TOO_FEW] = [0, 1];

/** Holds each number between what it sees already and what it has room for. */
export class SightRule extends TaskRule {
  private readonly cells: readonly number[];
  private readonly numbers: readonly number[];
  private readonly view: View;
  /** For reasons, which may be asked for in the middle of a reading. */
  private readonly pastView: View;

  constructor(engine: Engine, puzzle: Puzzle) {
    const cells: number[] = [];
    const numbers: number[] = [];
    for (let cell = 0; cell < puzzle.clues.length; cell++) {
      const clue = puzzle.clues[cell];
      if (!clue || clue[0] === '?') continue;
      cells.push(cell);
      numbers.push(clue[0]);
    }
    super(engine, cells.length);
    this.cells = cells;
    this.numbers = numbers;
    this.view = new View(puzzle);
    this.pastView = new View(puzzle);
  }

  protected read(task: number): boolean {
    const { agenda, view } = this;
    const { marks } = this.trail;
    const { cell, wanting, spare, seen, joined, room, steps } = view.look(
      this.cells[task],
      this.numbers[task],
      marks,
    );
    this.engine.budget.spent += 1 + ((spare + view.number) >> 3);
    if (wanting < 0) return this.fail(task, TOO_MANY);
    if (spare < 0) return this.fail(task, TOO_FEW);
    for (let arm = 0; arm < 4; arm++) {
      if (seen[arm] === room[arm]) continue;
      const step = steps[arm];
      const first = cell + (seen[arm] + 1) * step;
      agenda.watch(task, first, WHITE);
      if (joined[arm] < room[arm]) agenda.watch(task, cell + (joined[arm] + 1) * step, WHITE);
      // A shaded cell further out than all that is wanting would change nothing.
      const last = Math.min(room[arm], seen[arm] + wanting);
      const least = room[arm] - spare;
      for (let distance = seen[arm] + 1, at = first; distance <= last; distance++, at += step) {
        if (marks[at] !== OPEN) continue;
        agenda.watch(task, at, SHADED);
        if (distance <= least) this.deduce(at, WHITE, task, TOO_FEW);
      }
      if (joined[arm] - seen[arm] <= wanting) continue;
      agenda.watch(task, first, SHADED);
      if (!this.deduce(first, SHADED, task, TOO_MANY)) return false;
    }
    return true;
  }

  explain(cell: number, _colour: number, detail: number, horizon: number, into: number[]): void {
    const { marks, positions } = this.trail;
    const task = detail >> KIND_BITS;
    const view = this.pastView.look(
      this.cells[task],
      this.numbers[task],
      marks,
      positions,
      horizon,
    );
    const own = cell === NO_CELL ? -1 : view.armOf(cell);
    if ((detail & KIND_MASK) === TOO_MANY) this.citeWhites(cell, own, into);
    else {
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
    return { kind: KINDS[detail & KIND_MASK], subject: this.cells[detail >> KIND_BITS] };
  }
}
