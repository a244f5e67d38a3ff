import { OPEN, SHADED, WHITE } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import type { Engine } from '../../engine/engine.js';
import { cellOf } from '../../engine/literal.js';
import { quotasOf, type Quota } from '../count/quotas.js';
import { Allowances, kindsByScope } from '../count/rule.js';
import { MOST_CELLS, packings } from './packings.js';

const KINDS = kindsByScope('fit');
export const FIT = KINDS.room;

/** A room with more fillings than this is not one that a solver knows by sight. */
const MOST_FILLINGS = 24;
const MOST_KEPT = 4096;

const byShape = new Map<string, readonly number[] | undefined>();

/** The fillings of an empty room, if they are few and say more than its count does. */
export function fillingsOf(width: number, { cells, target }: Quota): readonly number[] | undefined {
  if (target < 2 || cells.length > MOST_CELLS) return undefined;
  const [top, left] = [Math.floor(cells[0] / width), cells[0] % width];
  const places = cells.map(
    (at) => 256 * (Math.floor(at / width) - top) + (at % width) - left + 128,
  );
  const key = `${target} ${String.fromCharCode(...places)}`;
  if (!byShape.has(key)) {
    if (byShape.size === MOST_KEPT) byShape.clear();
    byShape.set(key, packings(width, cells, target, MOST_FILLINGS));
  }
  return byShape.get(key);
}

/** What all the fillings of a room that are still possible agree on. */
export class FitRule extends Allowances {
  private readonly fillings: readonly (readonly number[])[];

  constructor(engine: Engine, puzzle: Puzzle) {
    const rooms = quotasOf(puzzle, ['room'])
      .map((room) => ({ room, fillings: fillingsOf(puzzle.width, room) }))
      .filter(({ fillings }) => fillings);
    super(
      engine,
      rooms.map(({ room }) => room),
      KINDS,
    );
    this.fillings = rooms.map(({ fillings = [] }) => fillings);
    this.low.fill(2 ** MOST_CELLS - 1);
  }

  protected read(allowance: number): boolean {
    const { trail } = this;
    const { cells } = this.quotas[cellOf(allowance)];
    let decided = 0;
    let shaded = 0;
    for (let place = 0; place < cells.length; place++) {
      const mark = trail.marks[cells[place]];
      if (mark !== OPEN) decided |= 1 << place;
      if (mark === SHADED) shaded |= 1 << place;
    }
    let always = -1;
    let ever = 0;
    for (const filling of this.fillings[cellOf(allowance)]) {
      if ((filling & decided) !== shaded) continue;
      always &= filling;
      ever |= filling;
    }
    this.engine.budget.spent++;
    if (ever === 0) return trail.fail(this.id, allowance);
    for (let place = 0; place < cells.length; place++) {
      if ((decided >> place) & 1) continue;
      if ((always >> place) & 1) trail.imply(cells[place], SHADED, this.id, allowance);
      else if (!((ever >> place) & 1)) trail.imply(cells[place], WHITE, this.id, allowance);
    }
    return true;
  }

  /** Drops the room's cells, latest first, for as long as the rest still force the result. */
  explain(cell: number, colour: number, allowance: number, horizon: number, into: number[]): void {
    const { trail } = this;
    const { cells } = this.quotas[cellOf(allowance)];
    const fillings = this.fillings[cellOf(allowance)];
    const places: number[] = [];
    let decided = 0;
    let shaded = 0;
    cells.forEach((other, place) => {
      const mark = other === cell ? SHADED + WHITE - colour : trail.markAt(other, horizon);
      if (mark === OPEN) return;
      decided |= 1 << place;
      if (mark === SHADED) shaded |= 1 << place;
      if (other !== cell) places.push(place);
    });
    places.sort((a, b) => trail.positions[cells[b]] - trail.positions[cells[a]]);
    for (const place of places) {
      const without = decided & ~(1 << place);
      if (fillings.some((filling) => ((filling ^ shaded) & without) === 0)) into.push(cells[place]);
      else decided = without;
    }
  }
}
