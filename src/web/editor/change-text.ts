import { cellName } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import type { Clue, Puzzle } from '../../board/puzzle.js';
import { genreById } from '../../genres/index.js';
import type { Change } from '../../set/draft.js';

/** A change as an instruction, such as "Put 1,3 at r2c4". */
export function changeText(puzzle: Puzzle, { cell, clue }: Change): Phrase {
  const circles = genreById(puzzle.genre).spelling.shape === 'circle';
  const name = (named: Clue): string => (circles && named[0] === '?' ? '○' : named.join(','));
  const [at, old] = [cellName(puzzle, cell), puzzle.clues[cell]];
  if (!clue) {
    const gone = name(old ?? []);
    return { en: `Remove the ${gone} at ${at}`, ja: `${at}の${gone}を消す` };
  }
  if (!old) return { en: `Put ${name(clue)} at ${at}`, ja: `${at}に${name(clue)}を置く` };
  return {
    en: `Change the ${name(old)} at ${at} to ${name(clue)}`,
    ja: `${at}の${name(old)}を${name(clue)}に変える`,
  };
}
