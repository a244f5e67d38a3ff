import { nearestDifficulty } from '../generate/bank.js';
import type { Request } from '../generate/request.js';
import { dailyDifficulty } from './daily.js';

const SIZE = { width: 10, height: 10 };

/** The order for a day's puzzle, which is the same for everyone. The genre's bank must be loaded. */
export function dailyRequest(genre: string, day: string): Request {
  const difficulty = nearestDifficulty(genre, SIZE, dailyDifficulty(day));
  return { genre, ...SIZE, difficulty, seed: day };
}
