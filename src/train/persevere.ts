import { ShadewrightError } from '../board/errors.js';

const MOST_SEEDS = 6;

/**
 * Makes a unit's puzzle, going on to another seed whenever the work runs out. A rare technique is
 * often missed from one seed, and the player has no other request to make in its place.
 */
export function persevere<Made>(seed: number, make: (seed: number) => Made): Made {
  for (let tried = 1; ; tried++, seed++) {
    try {
      return make(seed);
    } catch (error) {
      const ranOut = error instanceof ShadewrightError && error.code === 'out-of-budget';
      if (!ranOut || tried === MOST_SEEDS) throw error;
    }
  }
}
