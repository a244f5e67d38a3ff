import { expect, test } from 'vitest';
import { untranslated } from '../../src/board/catalogue.js';

test('every catalogue of the page has its Japanese beside it, whole', () => {
  const modules = Object.keys(import.meta.glob('../../src/web/**/*messages*.ts', { eager: true }));
  const english = modules.filter((path) => !path.endsWith('.ja.ts'));
  expect(english.length).toBeGreaterThan(5);
  for (const path of english) expect(modules).toContain(path.replace(/ts$/, 'ja.ts'));
  expect(untranslated('ja')).toEqual([]);
});
