import { expect, test } from 'vitest';
import { check, count, readPuzzle, solve } from '../../src/index.js';

test.each([
  'kurotto/10/10/j-23m-23zw2l-2aw-23s-24p',
  'kurotto/10/10/l1j-2a-2ai-25zt-25k-2eg-25zz',
  'kurotto/10/10/j1g-1em0zy-36n-19w4s-24j',
  'kurotto/10/10/o-23g-15zp-29g-29zp-29zh-1dg',
  'kurotto/10/10/s-19j-1dn-24lfz-10zw-26l',
  'kurotto/10/10/v-2cg-1ch-2anazzx-1ah-1cm',
])('a draft with a few large numbers is decided with little work: %s', (link) => {
  const { puzzle } = readPuzzle(link);
  const { status, solution } = solve(puzzle, { budget: 1_000_000 });
  expect(status).toBe('multiple');
  expect(check(puzzle, solution).status).toBe('solved');
});

test('each answer on a huge empty board is charged for, so that a timeout is noticed', () => {
  const { puzzle } = readPuzzle('kurotto/128/128/');
  const counted = count(puzzle, { limit: 1e9, budget: 100_000 });
  expect(counted.exact).toBe(false);
  expect(counted.count).toBeGreaterThan(0);
  expect(counted.count).toBeLessThan(1000);
});
