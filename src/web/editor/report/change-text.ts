import { cellName } from '../../../board/geometry.js';
import type { Phrase } from '../../../board/language.js';
import type { Clue, Puzzle } from '../../../board/puzzle.js';
import { genreById } from '../../../genres/index.js';
import type { Edit } from '../../../set/edits.js';
import { say } from './messages.js';

/** A change as an instruction, such as "Put 1,3 at r2c4". */
export function changeText(puzzle: Puzzle, { cell, clue }: Edit): Phrase {
  const circles = genreById(puzzle.genre).spelling.shape === 'circle';
  const name = (named: Clue): string => (circles && named[0] === '?' ? '○' : named.join(','));
  const [at, old] = [cellName(puzzle, cell), puzzle.clues[cell]];
  if (!clue) return say.remove(name(old ?? []), at);
  return old ? say.replace(name(old), at, name(clue)) : say.put(name(clue), at);
}
