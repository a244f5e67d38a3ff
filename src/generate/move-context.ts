import { Budget } from '../board/budget.js';
import { Random } from '../board/random.js';
import { fitsSize, orbit } from '../board/symmetry.js';
import { Search } from '../engine/search.js';
import type { MoveContext } from '../genres/generation.js';
import { genreById } from '../genres/index.js';
import { emptyPuzzle } from '../genres/puzzles.js';
import { engineForSearch } from '../solve/engines.js';
import type { Request } from './request.js';
import type { Target } from './target.js';

const SHORT_SEARCH_A_CELL = 2000;

/** What a genre's moves are told of a request. */
export function moveContext(
  request: Request,
  target: Pick<Target, 'grade' | 'sparseness'>,
  budget: Budget,
): MoveContext {
  const { genre, width, height, seed, index = 0, questionMarks = false } = request;
  const { symmetry: custom = 'none' } = genreById(genre).generation;
  const { symmetry = fitsSize(custom, request) ? custom : 'none' } = request;
  const cells = width * height;
  return {
    genre,
    width,
    height,
    // With the grade among the keys, one seed's easy and hard puzzles do not resemble each other.
    random: new Random(genre, width, height, target.grade, String(seed), index),
    sparseness: target.sparseness,
    symmetry,
    orbits: Array.from({ length: cells }, (_, cell) => orbit(request, cell, symmetry)),
    questionMarks,
    fixed: {
      painted: new Uint8Array(cells),
      kept: emptyPuzzle(genre, request),
      allows: () => true,
    },
    answerTo(puzzle, from, guess) {
      const share = new Budget(SHORT_SEARCH_A_CELL * cells, () => budget.exhausted);
      const engine = engineForSearch(puzzle, { from, budget: share });
      const outcome = new Search(engine, guess).find();
      budget.spent += 100 + 2 * cells + share.spent;
      return outcome === 'answer' ? engine.marks.slice() : undefined;
    },
  };
}
