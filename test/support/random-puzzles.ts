import { cellCount, neighbours, type Size } from '../../src/board/geometry.js';
import { SHADED, WHITE, type Marks } from '../../src/board/marks.js';
import { ORIENTATIONS, orientedPuzzle } from '../../src/board/orientation.js';
import { emptyPuzzle, placedClues, withClue, type Puzzle } from '../../src/board/puzzle.js';
import type { Random } from '../../src/board/random.js';
import { readLink } from '../../src/formats/puzzlink.js';
import { bankedLinks } from '../../src/generate/bank.js';
import { generatePuzzle } from '../../src/generate/generate.js';
import { possibleClues } from '../../src/genres/generation.js';
import { genreById } from '../../src/genres/index.js';

const made: Record<string, Puzzle> = {};

/** A shading that breaks few or none of the rules that do not involve clues. */
function nearAnswer(genre: string, size: Size, random: Random): Marks {
  const bare = { ...emptyPuzzle(genre, size), readings: ['blank-capes'] };
  const faults = () => [...genreById(genre).checker(bare, marks)];
  const marks = Uint8Array.from(bare.clues, () => (random.chance(0.5) ? SHADED : WHITE));
  let current = faults();
  for (let tries = 4 * marks.length; tries > 0 && current.length > 0; tries--) {
    const near = random.pick(random.pick(current).cells);
    const cell = random.pick([near, ...neighbours(size, near)]);
    marks[cell] ^= SHADED | WHITE;
    const next = faults();
    if (next.length <= current.length) current = next;
    else marks[cell] ^= SHADED | WHITE;
  }
  return marks;
}

/** A puzzle of at most `mostCells` cells, of any shape, that may have no, one or many answers. */
export function randomPuzzle(genre: string, random: Random, mostCells: number): Puzzle {
  const short = 1 + random.below(Math.floor(Math.sqrt(mostCells)));
  const longest = Math.min(Math.floor(mostCells / short), 10);
  const long = longest - random.below(1 + random.below(longest));
  const size = random.chance(0.5) ? { width: short, height: long } : { width: long, height: short };
  const marks = nearAnswer(genre, size, random);
  const { generation } = genreById(genre);
  const possible = possibleClues(generation, size, marks);
  const density = generation.answerPlacesClues ? 1 : 0.2 + 0.8 * random.fraction();
  const hidden = random.pick([0, 0.2, 0.7]);
  const clues = Array.from(marks, (mark, cell) => {
    if (mark !== WHITE || !random.chance(density)) return null;
    // The order of a clue's numbers must not matter.
    const clue = cell % 2 === 0 ? possible[cell] : (possible[cell]?.toReversed() ?? null);
    return clue && clue.map((value) => (random.chance(hidden) ? '?' : value));
  });
  if (random.chance(0.2)) clues[random.below(cellCount(size))] = [random.below(6)];
  const readings = genreById(genre).readings.filter(() => random.chance(0.3));
  return { genre, ...size, clues, readings: readings.map(({ id }) => id) };
}

/** A hard 10×10 puzzle: from the bank, or made afresh for a genre that is not in it. */
function hardPuzzle(genre: string, random: Random): Puzzle {
  const size = { width: 10, height: 10 };
  const difficulty = random.pick(['hard', 'expert'] as const);
  const links = bankedLinks(genre, size, difficulty);
  if (links.length > 0) return readLink(random.pick(links)).puzzle;
  const seed = random.below(4);
  const key = `${genre} ${difficulty} ${seed}`;
  return (made[key] ??= generatePuzzle({ genre, ...size, difficulty, seed }).puzzle);
}

/** A hard puzzle with a few clues weakened, so that it has few answers but needs search. */
export function weakenedPuzzle(genre: string, random: Random): Puzzle {
  const puzzle = hardPuzzle(genre, random);
  let weakened = orientedPuzzle(puzzle, random.pick(ORIENTATIONS));
  for (const { cell, clue } of random.shuffled(placedClues(weakened)).slice(0, random.below(4))) {
    const changed = clue.with(0, random.pick(['?', '?', 2, 3] as const));
    weakened = withClue(weakened, cell, random.chance(0.3) ? null : changed);
  }
  return weakened;
}
