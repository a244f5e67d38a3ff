import { OFF_BOARD } from '../../board/geometry.js';
import { FRAME_SPOT, perFrame, type Frame } from '../frame.js';
import { copied, ints } from '../int-arrays.js';

const firstGroups = perFrame(({ cellOf }) =>
  cellOf.map((cell, spot) => (cell === OFF_BOARD ? FRAME_SPOT : spot)),
);

/** Groups of blocked spots that touch by side or corner: a union-find that can be undone. */
export class Barriers {
  /** Each group's spots form a cycle through this. The frame is one spot for that purpose. */
  readonly nextMember: Int32Array;
  /** How many joins are in force; `rewind` takes such a number. */
  joinCount = 0;
  private readonly parents: Int32Array;
  private readonly sizes: Int32Array;
  private readonly absorbed: Int32Array;

  constructor(frame: Frame) {
    const { spotCount } = frame;
    this.parents = copied(firstGroups(frame));
    this.nextMember = copied(this.parents);
    this.sizes = ints(spotCount).fill(1);
    this.absorbed = ints(spotCount);
    // The frame's group always counts as the larger, so nobody has to walk round it.
    this.sizes[FRAME_SPOT] = spotCount;
  }

  groupOf(spot: number): number {
    const { parents } = this;
    let group = spot;
    while (parents[group] !== group) group = parents[group];
    return group;
  }

  smaller(group: number, other: number): number {
    return this.sizes[group] < this.sizes[other] ? group : other;
  }

  absorb(large: number, small: number): void {
    this.parents[small] = large;
    this.sizes[large] += this.sizes[small];
    this.splice(large, small);
    this.absorbed[this.joinCount++] = small;
  }

  rewind(joinCount: number): void {
    while (this.joinCount > joinCount) {
      const small = this.absorbed[--this.joinCount];
      const large = this.parents[small];
      this.parents[small] = small;
      this.sizes[large] -= this.sizes[small];
      this.splice(large, small);
    }
  }

  /** Joins two cycles, or parts them again. */
  private splice(a: number, b: number): void {
    const afterA = this.nextMember[a];
    this.nextMember[a] = this.nextMember[b];
    this.nextMember[b] = afterA;
  }
}
