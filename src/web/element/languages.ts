import type { Language } from '../../board/language.js';

interface Words {
  /** What a board says before it is touched. */
  readonly first: () => Promise<unknown>;
  /** The rules, the breaches and the hints of every genre too. */
  readonly all: () => Promise<unknown>;
}

const WORDS: Readonly<Record<Language, Words | undefined>> = {
  en: undefined,
  ja: { first: () => import('./japanese-first.js'), all: () => import('./japanese-all.js') },
};

// Words that do not arrive stay in English, which is better than no board.
const orEnglish = (): void => undefined;

export async function loadFirstWords(lang: Language): Promise<void> {
  await WORDS[lang]?.first().catch(orEnglish);
}

export async function loadAllWords(lang: Language): Promise<void> {
  await WORDS[lang]?.all().catch(orEnglish);
}
