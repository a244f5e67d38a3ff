import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test, vi } from 'vitest';

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' });
const japanese = sources.filter((file) => file.endsWith('.ja.ts'));

test('every Japanese catalogue outside the page is in the list', () => {
  const list =
    readFileSync('src/languages/ja.ts', 'utf8') +
    readFileSync('src/cli/japanese.ts', 'utf8').replaceAll("'./", "'cli/");
  const unlisted = japanese.filter((file) => !list.includes(file.replace(/ts$/, 'js')));
  expect(unlisted.filter((file) => !file.startsWith('web'))).toEqual([]);
});

test('every entry has its Japanese', async () => {
  // Other tests in this worker leave catalogues of their own behind.
  vi.resetModules();
  const english = sources.filter(
    (file) =>
      file.endsWith('.ts') && / = catalogue\(/.test(readFileSync(resolve('src', file), 'utf8')),
  );
  expect(english.length).toBeGreaterThan(japanese.length / 2);
  for (const file of [...english, ...japanese]) await import(resolve('src', file));
  const { untranslated } = await import('../../src/board/catalogue.js');
  expect(untranslated('ja')).toEqual([]);
});
