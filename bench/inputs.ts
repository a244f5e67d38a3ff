import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Puzzle } from '../src/board/puzzle.js';
import { readLink } from '../src/formats/puzzlink.js';
import { generatePuzzle } from '../src/generate/generate.js';
import { ORDERABLE_DIFFICULTIES } from '../src/generate/request.js';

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

/** The published puzzles of a genre if a folder was given, or else generated ones. */
export function samplesOf(genre: string, { puzzles, samples }: Settings): Sample[] {
  if (puzzles === undefined) {
    return ORDERABLE_DIFFICULTIES.flatMap((difficulty) =>
      Array.from({ length: Math.min(samples, 10) }, (_, index) => {
        const request = { genre, width: 10, height: 10, difficulty, seed: 'bench', index };
        return { puzzle: generatePuzzle(request).puzzle, giant: false };
      }),
    );
  }
  const lines = readFileSync(join(puzzles, `${genre}.jsonl`), 'utf8').split('\n');
  return lines
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line) as { url: string; giant?: boolean })
    .map(({ url, giant = false }) => ({ puzzle: readLink(url).puzzle, giant }));
}

export function ordinaryPuzzles(genre: string, settings: Settings): Puzzle[] {
  return samplesOf(genre, settings).flatMap(({ puzzle, giant }) => (giant ? [] : [puzzle]));
}

export function fitsTenByTen({ width, height }: Puzzle): boolean {
  return width <= 10 && height <= 10;
}
