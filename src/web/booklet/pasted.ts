import { refuse } from '../../board/errors.js';
import type { Phrase } from '../../board/language.js';
import type { Puzzle } from '../../board/puzzle.js';
import { MAX_BOOK_PUZZLES } from '../../draw/paper.js';
import { loadPuzzles } from '../../formats/load.js';

/** One puzzle, or one a line. A bad line refuses the whole list, so that none is lost unseen. */
export async function readPasted(
  pasted: string,
  genre?: string,
): Promise<{ puzzles: Puzzle[]; warnings: Phrase[] }> {
  const puzzles: Puzzle[] = [];
  const warnings: Phrase[] = [];
  for await (const parsed of loadPuzzles(pasted, { genre })) {
    if (puzzles.length === MAX_BOOK_PUZZLES) refuse(`a book can hold ${MAX_BOOK_PUZZLES} puzzles`);
    puzzles.push(parsed.puzzle);
    warnings.push(...parsed.warnings);
  }
  return { puzzles, warnings };
}
