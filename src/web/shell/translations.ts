// The page fetches a catalogue's translation only once the catalogue itself has been loaded.
import { signal } from '@preact/signals';
import type { Language } from '../../board/language.js';

interface Translation {
  readonly lang: Language;
  readonly load: () => Promise<unknown>;
  loading?: Promise<unknown>;
}

const offered: Translation[] = [];
let wanted: Language = 'en';

/** How many have arrived. Whatever reads this is worded again when another does. */
export const arrivals = signal(0);

/** The build adds a call of this to each catalogue: see `config/translations.ts`. */
export function offerTranslation(lang: Language, load: Translation['load']): void {
  offered.push({ lang, load });
  if (lang === wanted) void translated();
}

/** Fetches a language for every catalogue that is loaded, now and from now on. */
export async function translateInto(lang: Language): Promise<void> {
  wanted = lang;
  const due = offered.filter((translation) => translation.lang === lang);
  await Promise.all(due.map((it) => (it.loading ??= it.load().then(() => arrivals.value++))));
}

/** Settles once the code loaded so far can speak the language. What cannot be fetched stays English. */
export function translated(): Promise<void> {
  return translateInto(wanted).catch(() => undefined);
}
