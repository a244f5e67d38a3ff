import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { LANGUAGES } from '../src/board/language.ts';

const REGISTRY = resolve('src/web/shell/translations.ts');

/**
 * Makes each catalogue offer the page its translations, which stand beside it as `NAME.ja.ts`. A
 * page then fetches the Japanese of the code that it has loaded, and no more.
 */
export function translationsOnDemand(): Plugin {
  return {
    name: 'translations-on-demand',
    transform: {
      filter: { id: /\.ts$/, code: 'catalogue(' },
      handler(code, id) {
        const stem = id.slice(0, -'.ts'.length);
        const offers = LANGUAGES.filter((lang) => existsSync(`${stem}.${lang}.ts`)).map(
          (lang) => `offerTranslation('${lang}', () => import('./${basename(stem)}.${lang}.ts'));`,
        );
        if (offers.length === 0) return undefined;
        const registry = `import { offerTranslation } from ${JSON.stringify(REGISTRY)};`;
        return { code: [code, registry, ...offers].join('\n'), map: null };
      },
    },
  };
}
