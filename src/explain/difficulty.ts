import type { Phrase } from '../board/language.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert', 'extreme'] as const;

/** How hard a step is. A puzzle is as hard as the hardest step of its simplest path. */
export type Difficulty = (typeof DIFFICULTIES)[number];

export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, Phrase>> = {
  easy: { en: 'Easy', ja: 'やさしい' },
  medium: { en: 'Medium', ja: 'ふつう' },
  hard: { en: 'Hard', ja: 'むずかしい' },
  expert: { en: 'Expert', ja: '上級' },
  extreme: { en: 'Extreme', ja: '超上級' },
};
