import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

const TWO_TO_THE_32 = 2 ** 32;

/** Spreads a key over 32 bits, since xoroshiro's first draws are alike for alike small seeds. */
function scramble(key: string, salt: number): number {
  let hash = salt;
  for (let index = 0; index < key.length; index++) {
    hash = Math.imul(hash ^ key.charCodeAt(index), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    hash ^= hash >>> 16;
  }
  return hash;
}

/** A stream of draws that depends on its keys alone, and so is the same on every machine. */
export class Random {
  private readonly source: RandomGenerator;

  constructor(...keys: (string | number)[]) {
    const key = JSON.stringify(keys);
    this.source = xoroshiro128plusFromState([1, 2, 3, 4].map((salt) => scramble(key, salt)));
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return uniformInt(this.source, 0, bound - 1);
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.source.next() >>> 0) / TWO_TO_THE_32;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: Iterable<T>): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}
