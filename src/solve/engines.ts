import type { Budget } from '../board/budget.js';
import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { Engine } from '../engine/engine.js';
import { genreById } from '../genres/index.js';
import { startingMarks } from '../genres/puzzles.js';

export interface EngineOptions {
  /** The cells known from the start, clues included. By default, the clues alone. */
  readonly from?: Marks;
  readonly budget?: Budget;
}

/** A new engine with these rules on it, not yet propagated. */
export function engineWith(
  puzzle: Puzzle,
  rules: ReadonlySet<string>,
  { from = startingMarks(puzzle), budget }: EngineOptions = {},
): Engine {
  const engine = new Engine(from, budget);
  genreById(puzzle.genre).deductions.lay(engine, puzzle, rules);
  return engine;
}

export function engineForSearch(puzzle: Puzzle, options?: EngineOptions): Engine {
  return engineWith(puzzle, genreById(puzzle.genre).deductions.searchRules, options);
}
