import { OFF_BOARD } from '../../board/geometry.js';
import type { Puzzle } from '../../board/puzzle.js';
import { frameOf } from '../../engine/frame.js';
import { ints } from '../../engine/int-arrays.js';

/**
 * By cell, four entries each: the most that a number's arm can hold, from the clues alone. An arm
 * cannot end just short of a clue, nor be longer than any number on it allows.
 */
export function armCeilings(puzzle: Puzzle): Int32Array {
  const { clues } = puzzle;
  const { sides } = frameOf(puzzle);
  const ceilings = ints(sides.length);
  for (let cell = 0; cell < clues.length; cell++) {
    const own = clues[cell]?.[0] ?? '?';
    if (own === '?') continue;
    for (let arm = 0; arm < 4; arm++) {
      let most = own;
      for (let at = sides[4 * cell + arm], length = 1; at !== OFF_BOARD; length++) {
        const number = clues[at]?.[0] ?? '?';
        if (number !== '?' && number < most) most = number;
        if (length >= most) break;
        at = sides[4 * at + arm];
        if (at === OFF_BOARD || !clues[at]) ceilings[4 * cell + arm] = length;
      }
    }
  }
  return ceilings;
}
