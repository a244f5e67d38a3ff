// Bundled apart, with its own copy of each genre: the board's copy has only the rules.
import { Budget } from '../../board/budget.js';
import type { Language } from '../../board/language.js';
import type { Marks } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { hintFor } from '../../explain/hint.js';
import type { Hint } from '../../explain/types.js';
import { loadGenre } from '../../genres/index.js';
import { loadAllWords } from './languages.js';

/** A script from another origin cannot start a worker, so a hint holds up the page around it. */
const LONGEST_MS = 3000;

export async function findHint(
  { puzzle, marks }: { puzzle: Puzzle; marks: Marks },
  lastMove: number,
  lang: Language,
): Promise<Hint> {
  await Promise.all([loadGenre(puzzle.genre), loadAllWords(lang)]);
  // Lets the page paint before the search holds its thread.
  await new Promise((resolve) => setTimeout(resolve, 20));
  const deadline = performance.now() + LONGEST_MS;
  const budget = new Budget(undefined, () => performance.now() > deadline);
  return hintFor(puzzle, marks, { budget, lastMove });
}
