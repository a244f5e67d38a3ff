import type { Phrase } from '../board/language.js';
import { say } from './messages.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert', 'extreme'] as const;

/** How hard a step is. A puzzle is as hard as the hardest step of its simplest path. */
export type Difficulty = (typeof DIFFICULTIES)[number];

export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, Phrase>> = say;
