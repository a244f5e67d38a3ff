import type { Language } from '../../board/language.js';

/** Each in the language itself. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', ja: '日本語' };
