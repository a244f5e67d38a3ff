import * as v from 'valibot';
import { LANGUAGES, type Phrase } from '../../board/language.js';
import { preference } from './preferences.js';

const preferred = LANGUAGES.find((code) => navigator.language.startsWith(code));

export const language = preference('language', v.picklist(LANGUAGES), preferred ?? 'en');

language.subscribe((code) => (document.documentElement.lang = code));

/**
 * A phrase in the chosen language; a component that calls this follows the choice. Each screen
 * keeps its own phrases, and one with blanks is a function that returns a `Phrase`.
 */
export function t(phrase: Phrase): string {
  return phrase[language.value];
}
