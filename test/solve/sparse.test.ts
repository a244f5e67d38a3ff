import { expect, test } from 'vitest';
import { check, count, readPuzzle, solve } from '../../src/index.js';

test.each([
  'kurotto/10/10/j-23m-23zw2l-2aw-23s-24p',
  'kurotto/10/10/l1j-2a-2ai-25zt-25k-2eg-25zz',
  'kurotto/10/10/j1g-1em0zy-36n-19w4s-24j',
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
