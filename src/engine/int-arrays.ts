export type Allocator = (length: number) => Int32Array;

const SLAB_LENGTH = 1 << 16;

let slab = new Int32Array(SLAB_LENGTH).buffer;
let slabUsed = 0;

/**
 * A zeroed array. Small ones are cut from a shared slab, because asking the system for each
 * separately takes longer than solving a small puzzle.
 */
export function ints(length: number): Int32Array {
  if (length > SLAB_LENGTH / 8) return new Int32Array(length);
  if (slabUsed + length > SLAB_LENGTH) {
    slab = new Int32Array(SLAB_LENGTH).buffer;
    slabUsed = 0;
  }
  const array = new Int32Array(slab, slabUsed * Int32Array.BYTES_PER_ELEMENT, length);
  slabUsed += length;
  return array;
}

/** For an array that outlives its engine, and should not hold on to a whole slab. */
export const lastingInts: Allocator = (length) => new Int32Array(length);

export function copied(array: Int32Array): Int32Array {
  const copy = ints(array.length);
  copy.set(array);
  return copy;
}

/** A copy of `array` with room for at least `length` entries. */
export function grown(array: Int32Array, length: number): Int32Array {
  const larger = ints(Math.max(length, 2 * array.length));
  larger.set(array);
  return larger;
}
