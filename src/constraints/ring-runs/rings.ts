import type { Clue } from '../../board/puzzle.js';

const RING_LENGTH = 8;
const FULL_RING = 0xff;

/**
 * Every shading of the ring that a clue allows, as bits in the order of `RING`. It lays the runs
 * out, where the checker reads them off, so that each can catch a mistake in the other.
 */
export function ringPatterns(clue: Clue, questionMayBeZero: boolean): Set<number> {
  const patterns = new Set<number>();
  if (clue.length === 1) {
    const [value] = clue;
    if (value === 0 || (value === '?' && questionMayBeZero)) patterns.add(0);
    if (value === RING_LENGTH || value === '?') patterns.add(FULL_RING);
  }
  layOut(clue, 0, 0, patterns);
  return patterns;
}

/** Adds every way to fit the runs from number `run` on beside those that are `shaded`. */
function layOut(clue: Clue, run: number, shaded: number, patterns: Set<number>): void {
  if (run === clue.length) {
    patterns.add(shaded);
    return;
  }
  for (let length = 1; length < RING_LENGTH; length++) {
    if (clue[run] !== '?' && clue[run] !== length) continue;
    for (let start = 0; start < RING_LENGTH; start++) {
      const withEnds = arc(start + RING_LENGTH - 1, length + 2);
      if ((shaded & withEnds) === 0) layOut(clue, run + 1, shaded | arc(start, length), patterns);
    }
  }
}

function arc(start: number, length: number): number {
  const bits = ((1 << length) - 1) << (start % RING_LENGTH);
  return (bits | (bits >> RING_LENGTH)) & FULL_RING;
}

export function shadedCount(pattern: number): number {
  let count = 0;
  for (let rest = pattern; rest !== 0; rest &= rest - 1) count++;
  return count;
}
