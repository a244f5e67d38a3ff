import { generatePuzzle, type Generated, type GenerateOptions } from './generate.js';
import { UnmetRequest } from './unmet.js';

/** Small boards are tried briefly. The last gets the whole of the usual effort. */
const BRIEF_TRIES = [
  { side: 6, budget: 1_500_000 },
  { side: 7, budget: 3_000_000 },
];
const LAST_SIDE = 8;

/** A small puzzle that needs a technique at least twice, and nothing harder. */
export function drillFor(
  genre: string,
  technique: string,
  seed: string | number,
  options: Pick<GenerateOptions, 'onProgress'> = {},
): Generated {
  const made = (side: number, budget?: number): Generated =>
    generatePuzzle(
      { genre, width: side, height: side, symmetry: 'none', technique, seed },
      { ...options, budget },
    );
  for (const { side, budget } of BRIEF_TRIES) {
    try {
      return made(side, budget);
    } catch (error) {
      if (!(error instanceof UnmetRequest && error.code === 'out-of-budget')) throw error;
    }
  }
  return made(LAST_SIDE);
}
