import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { untranslated } from '../../src/board/catalogue.js';

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' });
const japanese = sources.filter((file) => file.endsWith('.ja.ts') && !file.startsWith('web'));

test('every Japanese catalogue is in the list', () => {
  const list =
    readFileSync('src/languages/ja.ts', 'utf8') +
    readFileSync('src/cli/japanese.ts', 'utf8').replaceAll("'./", "'cli/");
  expect(japanese.filter((file) => !list.includes(file.replace(/ts$/, 'js')))).toEqual([]);
});

test('every entry has its Japanese', async () => {
  for (const file of japanese) await import(resolve('src', file.replace('.ja.ts', '.ts')));
  expect(untranslated('ja')).toEqual([]);
});
