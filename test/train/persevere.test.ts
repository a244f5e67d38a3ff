import { expect, test, vi } from 'vitest';
import { verbatim } from '../../src/board/catalogue.js';
import { ShadewrightError, type ErrorCode } from '../../src/board/errors.js';
import { persevere } from '../../src/train/persevere.js';

function fail(code: ErrorCode): never {
  throw new ShadewrightError(code, verbatim(code));
}

test('a unit’s puzzle comes from a later seed when the first run out of work', () => {
  expect(persevere(10, (seed) => (seed < 12 ? fail('out-of-budget') : seed))).toBe(12);
});

test.each([
  ['out-of-budget', 6],
  ['bad-option', 1],
] as const)('%s is passed on after %i tries', (code, tries) => {
  const make = vi.fn(() => fail(code));
  expect(() => persevere(0, make)).toThrow(code);
  expect(make).toHaveBeenCalledTimes(tries);
});
