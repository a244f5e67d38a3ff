import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { Search } from '../engine/search.js';
import { engineForSearch, type EngineOptions } from './engines.js';

export interface CountOptions extends EngineOptions {
  /** Stop at this many answers. */
  readonly limit?: number;
  /** Sees each answer; copy it to keep it. */
  readonly onAnswer?: (answer: Marks) => void;
}

export interface Count {
  readonly count: number;
  /** False when the limit or the budget stopped the count. */
  readonly exact: boolean;
}

/**
 * Counts by walking the tree of the search's own choices, latest first. Unlike forbidding each
 * answer with a clause, this takes no more memory for the millionth answer than for the first.
 */
export function countAnswers(puzzle: Puzzle, options: CountOptions = {}): Count {
  const { limit = Infinity, onAnswer } = options;
  const engine = engineForSearch(puzzle, options);
  const search = new Search(engine);
  const path: number[] = [];
  const reversed: boolean[] = [];
  let count = 0;
  while (count < limit) {
    const outcome = search.find(path.slice());
    if (outcome === 'unknown') break;
    if (outcome === 'answer') {
      count++;
      onAnswer?.(engine.marks);
      for (const choice of search.choices()) {
        path.push(choice);
        reversed.push(false);
      }
    }
    const depth = reversed.lastIndexOf(false);
    if (depth < 0) return { count, exact: count < limit };
    // On a large board, going over the path takes far longer than finding the next answer.
    engine.budget.spent += path.length >> 6;
    if (engine.budget.exhausted) break;
    path.length = reversed.length = depth + 1;
    path[depth] ^= 1;
    reversed[depth] = true;
  }
  return { count, exact: false };
}
