import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPuzzle } from '../src/api/formats.js';
import { ShadewrightError } from '../src/board/errors.js';
import type { Puzzle } from '../src/board/puzzle.js';
import { generatePuzzle } from '../src/generate/generate.js';
import { ORDERABLE_DIFFICULTIES, type Request } from '../src/generate/request.js';

export interface Settings {
  readonly genres: readonly string[];
  /** A folder with a `GENRE.jsonl` for each genre. */
  readonly puzzles?: string;
  readonly peers: readonly string[];
  /** How many 10×10 puzzles to generate for each genre and difficulty. */
  readonly samples: number;
  /** Seconds to allow on one giant or empty board. */
  readonly timeout: number;
}

export interface Sample {
  readonly puzzle: Puzzle;
  readonly giant: boolean;
}

/** Undefined if the generator runs out of budget. */
export function made(request: Request): Puzzle | undefined {
  try {
    return generatePuzzle(request).puzzle;
  } catch (error) {
    if (error instanceof ShadewrightError && error.code === 'out-of-budget') return undefined;
    throw error;
  }
}

/** The published puzzles of a genre if a folder was given, or else generated ones. */
export function samplesOf(genre: string, { puzzles, samples }: Settings): Sample[] {
  if (puzzles === undefined) {
    return ORDERABLE_DIFFICULTIES.flatMap((difficulty) =>
      Array.from({ length: Math.min(samples, 10) }, (_, index) => {
        const request = { genre, width: 10, height: 10, difficulty, seed: 'bench', index };
        const puzzle = made(request);
        return puzzle ? { puzzle, giant: false } : [];
      }).flat(),
    );
  }
  const lines = readFileSync(join(puzzles, `${genre}.jsonl`), 'utf8').split('\n');
  return lines
    .filter((line) => line.trim())
    .map((line) => {
      const { url = line, giant = false } = JSON.parse(line) as { url?: string; giant?: boolean };
      return { puzzle: readPuzzle(url).puzzle, giant };
    });
}

export function ordinaryPuzzles(genre: string, settings: Settings): Puzzle[] {
  return samplesOf(genre, settings).flatMap(({ puzzle, giant }) => (giant ? [] : [puzzle]));
}

export function fitsTenByTen({ width, height }: Puzzle): boolean {
  return width <= 10 && height <= 10;
}
