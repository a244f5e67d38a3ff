import type { Puzzle } from '../board/puzzle.js';
import { genreById } from '../genres/index.js';
import { startingMarks } from '../genres/puzzles.js';
import {
  bruteForce,
  type BruteForceCount,
  type BruteForceOptions,
} from '../reference/brute-force.js';

/** Brute force under the genre's plain rules, from the given cells unless told otherwise. */
export function countByBruteForce(
  puzzle: Puzzle,
  options: Partial<BruteForceOptions> = {},
): BruteForceCount {
  const { from = startingMarks(puzzle) } = options;
  return bruteForce(puzzle, genreById(puzzle.genre).checker, { ...options, from });
}
