import type { Language } from '../board/language.js';

/** English is in the code. Another language is loaded only by a command that is asked for it. */
export async function loadLanguage(lang: Language = 'en'): Promise<void> {
  if (lang === 'ja') await import('./japanese.js');
}
