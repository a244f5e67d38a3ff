import { ints } from '../int-arrays.js';
import { NEVER, type Terrain } from './terrain.js';

/**
 * Open spots that part the board, but with no member behind them yet. Each has to be tested again
 * once one may have come. A large board has hundreds, so it matters which.
 */
export class Gates {
  readonly spots: number[] = [];
  // By gate: the range of the spots that have been seen to lie behind it.
  private readonly lowest: number[] = [];
  private readonly highest: number[] = [];
  /** By spot: how many gates were listed when it was seen to lie behind one, or 0. */
  private readonly behindGate: Int32Array;
  // The range of the new members that may lie behind a gate.
  private lowestNew = NEVER;
  private highestNew = -1;

  constructor(spotCount: number) {
    this.behindGate = ints(spotCount);
  }

  /** Returns the gate's number. */
  add(spot: number): number {
    const gate = this.spots.push(spot) - 1;
    this.lowest[gate] = this.highest[gate] = spot;
    return gate;
  }

  keepFirst(count: number): void {
    while (this.spots.length > count) this.spots.pop();
  }

  /** What the last walk visited lies behind `gate`. */
  noteBehind(gate: number, { walked, walkedCount }: Terrain): void {
    for (let index = 0; index < walkedCount; index++) {
      const spot = walked[index];
      if (!this.mayLieBehind(spot)) this.behindGate[spot] = this.spots.length;
      this.lowest[gate] = Math.min(this.lowest[gate], spot);
      this.highest[gate] = Math.max(this.highest[gate], spot);
    }
  }

  noteMember(spot: number): void {
    if (!this.mayLieBehind(spot)) return;
    this.lowestNew = Math.min(this.lowestNew, spot);
    this.highestNew = Math.max(this.highestNew, spot);
  }

  makeAllStale(): void {
    this.lowestNew = 0;
    this.highestNew = NEVER;
  }

  makeAllFresh(): void {
    this.lowestNew = NEVER;
    this.highestNew = -1;
  }

  get anyIsStale(): boolean {
    return this.highestNew >= 0;
  }

  isStale(gate: number): boolean {
    return this.lowest[gate] <= this.highestNew && this.highest[gate] >= this.lowestNew;
  }

  private mayLieBehind(spot: number): boolean {
    return this.behindGate[spot] > 0 && this.behindGate[spot] <= this.spots.length;
  }
}
