import { expect, test } from 'vitest';
import { generate, readPuzzle, solve } from '../../src/index.js';
import { renderBook } from '../../src/print.js';

const { puzzle } = readPuzzle('tapa/3/3/j8j');

test.each([
  ['solve', async (options: object) => solve(puzzle, options)],
  ['generate', async (options: object) => generate('tapa', options)],
  ['renderBook', (options: object) => renderBook([puzzle], options)],
])('%s refuses limits of the wrong type with a coded error', async (_, call) => {
  await expect(call({ onProgress: true })).rejects.toMatchObject({ code: 'bad-option' });
  await expect(call({ timeout: '3' })).rejects.toThrow('not the text "3"');
});

test('a size given as text is told from one out of range', () => {
  expect(() => generate('tapa', { width: '5' as never })).toThrow('not the text "5"');
});
