import { OFF_BOARD, ringAround } from '../board/geometry.js';
import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import type { Random } from '../board/random.js';
import { possibleClues } from '../genres/generation.js';
import { genreById } from '../genres/index.js';
import type { Edit } from './edits.js';

/** A change that rules answers out, and how many of the sample it keeps. */
export interface Narrowing extends Edit {
  readonly kept: number;
}

/**
 * The clues that some of these answers would show, but not all, in an empty cell or in place of a
 * `?`. Everyday clues come first, and of those the most telling.
 */
export function narrowings(puzzle: Puzzle, answers: readonly Marks[], random: Random): Narrowing[] {
  const { clues } = puzzle;
  const { generation, setting } = genreById(puzzle.genre);
  const found = new Map<string, Narrowing>();
  for (const answer of answers) {
    possibleClues(generation, puzzle, answer).forEach((clue, cell) => {
      if (!clue || clues[cell]?.includes('?') === false) return;
      const key = `${cell} ${clue}`;
      found.set(key, { cell, clue, kept: (found.get(key)?.kept ?? 0) + 1 });
    });
  }
  const telling = [...found.values()].filter(({ kept }) => kept < answers.length);
  const stock = new Set(setting.stock.map(String));
  const rank = ({ clue, kept }: Narrowing): number =>
    kept + (stock.has(String(clue)) ? 0 : answers.length);
  return random.shuffled(telling).sort((a, b) => rank(a) - rank(b));
}

/**
 * Changes that no known answer suggests, on and around the cells where the answers differ. They
 * lead to new answers, or to none.
 */
export function gambles(puzzle: Puzzle, answers: readonly Marks[], random: Random): Edit[] {
  const { setting } = genreById(puzzle.genre);
  const [first] = answers;
  const differing = [...first.keys()].filter((cell) =>
    answers.some((answer) => answer[cell] !== first[cell]),
  );
  const near = new Set(differing.flatMap((cell) => [cell, ...ringAround(puzzle, cell)]));
  near.delete(OFF_BOARD);
  const choices = [null, ...setting.stock.filter((clue) => setting.fits(clue, puzzle))];
  return random.shuffled(
    [...near].flatMap((cell) =>
      choices
        .filter((clue) => String(clue) !== String(puzzle.clues[cell]))
        .map((clue) => ({ cell, clue })),
    ),
  );
}
