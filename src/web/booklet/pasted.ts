import { messageOf, refuse, ShadewrightError } from '../../board/errors.js';
import type { Puzzle } from '../../board/puzzle.js';
import { MAX_BOOK_PUZZLES } from '../../draw/paper.js';
import { piecesOf } from '../../formats/batch.js';
import { readPuzzle } from '../../formats/read.js';
import { sniff } from '../../formats/sniff.js';

/** One puzzle, or one a line. A bad line refuses the whole list, so that none is lost unseen. */
export async function readPasted(
  pasted: string,
  genre?: string,
): Promise<{ puzzles: Puzzle[]; warnings: string[] }> {
  const puzzles: Puzzle[] = [];
  const warnings: string[] = [];
  for await (const { text, line } of piecesOf(pasted.split(/\r\n?|\n/))) {
    const place = line ? `line ${line}: ` : '';
    if (puzzles.length === MAX_BOOK_PUZZLES) refuse(`a book can hold ${MAX_BOOK_PUZZLES} puzzles`);
    if (line && sniff(text) === 'grid') refuse(`line ${line} is not a puzzle link`);
    try {
      const parsed = readPuzzle(text, { genre });
      puzzles.push(parsed.puzzle);
      warnings.push(...parsed.warnings.map((warning) => place + warning));
    } catch (error) {
      const code = error instanceof ShadewrightError ? error.code : 'bad-input';
      throw new ShadewrightError(code, place + messageOf(error));
    }
  }
  return { puzzles, warnings };
}
