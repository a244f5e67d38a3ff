import type { Language } from '../../board/language.js';

interface Offered {
  /** In the language itself. */
  readonly name: string;
  /** Registers its catalogues, in a page or a worker. English comes with the code. */
  readonly load?: () => Promise<unknown>;
}

export const OFFERED: Readonly<Record<Language, Offered>> = {
  en: { name: 'English' },
  ja: { name: '日本語', load: () => import('./japanese.js') },
};
