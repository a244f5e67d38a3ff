import type { OrderableDifficulty, Request } from '../generate/request.js';

const SIDE = 10;

/** From Sunday. The week grows harder. */
const WEEK: readonly OrderableDifficulty[] = [
  'expert',
  'easy',
  'easy',
  'medium',
  'medium',
  'hard',
  'hard',
];

/** The day on the player's own calendar, as YYYY-MM-DD. */
export function dayOf(date: Date): string {
  const midnight = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  return new Date(midnight).toISOString().slice(0, 10);
}

export function dailyDifficulty(day: string): OrderableDifficulty {
  return WEEK[new Date(day).getUTCDay()];
}

/** The order for a day's puzzle, which is the same for everyone. */
export function dailyRequest(genre: string, day: string): Request {
  return { genre, width: SIDE, height: SIDE, difficulty: dailyDifficulty(day), seed: day };
}
