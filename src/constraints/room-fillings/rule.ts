import { OPEN, opposite, SHADED, WHITE } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { NO_CELL } from '../../engine/cause.js';
import type { Engine } from '../../engine/engine.js';
import { grown, ints } from '../../engine/int-arrays.js';
import { cellOf, literalOf } from '../../engine/literal.js';
import { quotasOf } from '../count/quotas.js';
import { Allowances, kindsByScope } from '../count/rule.js';
import { fillingsOf, type Fillings } from './fillings.js';
import { MOST_CELLS, type PackingOptions } from './packings.js';

const KINDS = kindsByScope('fit');
export const FIT = KINDS.room;

/** Sets of fillings being worked on, one after another. */
let scratch = ints(64);

/** What all the fillings of a room that are still possible agree on. */
export class FitRule extends Allowances {
  private readonly fillings: readonly Fillings[];

  constructor(engine: Engine, puzzle: Puzzle, options: PackingOptions) {
    const fillings: Fillings[] = [];
    const rooms = quotasOf(puzzle, ['room']).filter((room) => {
      const own = engine.budget.exhausted ? undefined : fillingsOf(puzzle, room, options);
      const needed = (room.cells.length + 2) * (own?.words ?? 0);
      if (needed > scratch.length) scratch = grown(scratch, needed);
      return own && fillings.push(own);
    });
    super(engine, rooms, KINDS);
    this.fillings = fillings;
    this.low.fill(MOST_CELLS);
  }

  protected read(allowance: number): boolean {
    const { trail } = this;
    const { marks } = trail;
    const { cells } = this.quotas[cellOf(allowance)];
    const { words, sets } = this.fillings[cellOf(allowance)];
    const live = scratch;
    let any = 0;
    for (let word = 0; word < words; word++) {
      let bits = sets[2 * cells.length * words + word];
      for (let place = 0; place < cells.length && bits !== 0; place++) {
        const mark = marks[cells[place]];
        if (mark !== OPEN) bits &= sets[literalOf(place, mark) * words + word];
      }
      any |= live[word] = bits;
    }
    this.engine.budget.spent += (words * cells.length) >> 5;
    if (any === 0) return trail.fail(this.id, allowance);
    for (let place = 0; place < cells.length; place++) {
      if (marks[cells[place]] !== OPEN) continue;
      let shading = 0;
      let sparing = 0;
      for (let word = 0; word < words; word++) {
        const bits = live[word] & sets[2 * place * words + word];
        shading |= bits;
        sparing |= bits ^ live[word];
      }
      if (shading === 0) trail.imply(cells[place], WHITE, this.id, allowance);
      else if (sparing === 0) trail.imply(cells[place], SHADED, this.id, allowance);
    }
    return true;
  }

  /** Drops the room's cells, latest first, for as long as the rest still force the result. */
  explain(cell: number, colour: number, allowance: number, horizon: number, into: number[]): void {
    const { positions, marks } = this.trail;
    const { cells } = this.quotas[cellOf(allowance)];
    const { words, sets } = this.fillings[cellOf(allowance)];
    const order: number[] = [];
    for (let place = 0; place < cells.length; place++) {
      if (cells[place] === cell || this.trail.markAt(cells[place], horizon) === OPEN) continue;
      let at = order.length;
      for (; at > 0 && positions[cells[order[at - 1]]] > positions[cells[place]]; at--) {
        order[at] = order[at - 1];
      }
      order[at] = place;
    }
    // Set 0 is what the cited cells leave of the fillings that deny the result, and set i + 1 is
    // what the first i cells leave of all.
    const denial =
      cell === NO_CELL ? 2 * cells.length : literalOf(cells.indexOf(cell), opposite(colour));
    for (let word = 0; word < words; word++) {
      scratch[word] = sets[denial * words + word];
      for (let at = 0, bits = -1; at < order.length; at++) {
        scratch[(at + 1) * words + word] = bits;
        bits &= sets[literalOf(order[at], marks[cells[order[at]]]) * words + word];
      }
    }
    for (let at = order.length - 1; at >= 0; at--) {
      let left = 0;
      for (let word = 0; word < words; word++) {
        left |= scratch[word] & scratch[(at + 1) * words + word];
      }
      if (left === 0) continue;
      const set = literalOf(order[at], marks[cells[order[at]]]) * words;
      for (let word = 0; word < words; word++) scratch[word] &= sets[set + word];
      into.push(cells[order[at]]);
    }
  }
}
