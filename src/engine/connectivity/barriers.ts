import type { Frame } from '../frame.js';
import { ints } from '../int-arrays.js';

/** Groups of blocked spots that touch by side or corner: a union-find that can be undone. */
export class Barriers {
  /** Each group's spots form a cycle through this. The frame is one spot for that purpose. */
  readonly nextMember: Int32Array;
  /** How many joins are in force; `rewind` takes such a number. */
  joinCount = 0;
  private readonly parents: Int32Array;
  private readonly sizes: Int32Array;
  private readonly absorbed: Int32Array;

  constructor({ spotCount, edge }: Frame) {
    this.parents = ints(spotCount);
    this.nextMember = ints(spotCount);
    this.sizes = ints(spotCount).fill(1);
    this.absorbed = ints(spotCount);
    for (let spot = 0; spot < spotCount; spot++) this.parents[spot] = this.nextMember[spot] = spot;
    for (let index = 0; index < edge.length; index++) this.parents[edge[index]] = edge[0];
    // The frame's group always counts as the larger, so nobody has to walk round it.
    this.sizes[edge[0]] = spotCount;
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
