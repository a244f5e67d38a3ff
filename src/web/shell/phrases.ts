import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { LANGUAGES, type Language, type Phrase } from '../../board/language.js';
import { setting } from './preferences.js';
import { arrivals, translateInto } from './translations.js';

const preferred = LANGUAGES.find((code) => navigator.language.startsWith(code));

/** What the user has asked for. */
export const chosenLanguage = setting('language', v.picklist(LANGUAGES), preferred ?? 'en');

const loaded = signal<Language>('en');

/** What the page is worded in: the choice, once its catalogues have arrived. */
export const language = computed(() => loaded.value);

export async function loadChosenLanguage(): Promise<void> {
  const code = chosenLanguage.peek();
  await translateInto(code);
  if (code === chosenLanguage.peek()) loaded.value = document.documentElement.lang = code;
}

/** A phrase in the page's language; a component that calls this follows the choice. */
export function t(phrase: Phrase): string {
  void arrivals.value;
  return phrase[language.value];
}

/** Those that are given, as one paragraph. Japanese has no space after a full stop. */
export function sentences(...phrases: (Phrase | false | undefined)[]): string {
  const texts = phrases.flatMap((phrase) => (phrase ? [t(phrase)] : []));
  return texts.join(language.value === 'ja' ? '' : ' ');
}
