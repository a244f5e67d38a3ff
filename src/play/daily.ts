import type { OrderableDifficulty } from '../generate/request.js';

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
