import { ints } from '../../engine/int-arrays.js';

/** Cells that wait their turn, each at most once at a time. */
export class CellQueue {
  size = 0;
  private readonly ring: Int32Array;
  private readonly isWaiting: Int32Array;
  private front = 0;

  constructor(cellCount: number) {
    this.ring = ints(cellCount);
    this.isWaiting = ints(cellCount);
  }

  add(cell: number): void {
    if (this.isWaiting[cell]) return;
    this.isWaiting[cell] = 1;
    const back = this.front + this.size++;
    this.ring[back < this.ring.length ? back : back - this.ring.length] = cell;
  }

  take(): number {
    const cell = this.ring[this.front];
    this.front = this.front + 1 === this.ring.length ? 0 : this.front + 1;
    this.size--;
    this.isWaiting[cell] = 0;
    return cell;
  }
}
