import { expect, test } from 'vitest';
import { outcomeOf } from '../../src/study/claims.js';
import {
  figureOf,
  figureWords,
  UNKNOWN,
  type Figure,
  type Reading,
} from '../../src/study/figures.js';
import { unsoundness } from '../../src/study/studies/rungs.js';
import { verbatim } from '../../src/board/catalogue.js';
import { sampledTables } from '../../src/study/table.js';

const figureText = (figure: Figure) => figureWords(figure).en;
const times = (count: number, reading: Reading): Reading[] => Array(count).fill(reading);
const share = (hits: number, n: number, unknown = 0) =>
  figureOf('share', [
    ...times(hits, true),
    ...times(n - hits - unknown, false),
    ...times(unknown, UNKNOWN),
  ])!;
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

test("a share has Wilson's interval", () => {
  expect(figureText(share(81, 263))).toBe('30.8% (25.5–36.6)');
  expect(figureText(share(0, 20))).toBe('0% (0–16.1)');
  expect(share(29, 29)).toMatchObject({ value: 1, high: 1 });
});

test("a mean has Student's interval, and a median one from the order statistics", () => {
  expect(figureOf('mean', upTo(10))!.high).toBeCloseTo(5.5 + 2.262 * 0.9574, 2);
  expect(figureOf('mean', [4])).toMatchObject({ value: 4, low: 0, high: null });
  expect(figureOf('median', upTo(100))).toMatchObject({ value: 50.5, low: 40, high: 61 });
  expect(figureOf('median', upTo(5))).toMatchObject({ value: 3, low: 0, high: null });
});

test('boards out of budget are counted, shown, and widen the interval', () => {
  expect(share(5, 20, 3)).toMatchObject({
    n: 20,
    unknown: 3,
    low: share(5, 20).low,
    high: share(8, 20).high,
  });
  expect(figureText(figureOf('mean', [1, 1, { atLeast: 10 }])!)).toBe('≥ 4 (0–∞) [1 of 3 unknown]');
  const columns = [{ id: 'x', label: verbatim('x'), statistic: 'share' as const }];
  const observations = [{ readings: { x: true } }, undefined, { readings: {} }];
  const [{ rows }] = sampledTables(
    { study: 'test', genre: 'tapa' },
    [{ id: 'test', title: verbatim('test'), columns }],
    [{ parts: [], short: false, observations }],
  );
  expect(rows[0]).toMatchObject({ boards: 3, figures: { x: { hits: 1, unknown: 1, n: 2 } } });
});

test('a sampled claim is reproduced or different; a stated fact falls to one counterexample', () => {
  expect(outcomeOf(share(50, 300), { hits: 12, of: 60 }, false)).toBe('reproduced');
  expect(outcomeOf(share(154, 300), { hits: 190, of: 300 }, false)).toBe('different');
  expect(outcomeOf(share(230, 300), { hits: 190, of: 300 }, false)).toBe('different');
  expect(outcomeOf(figureOf('median', upTo(100))!, { low: 62, high: 70 }, false)).toBe('different');
  expect(outcomeOf(share(0, 300), { exactly: 0 }, false)).toBe('reproduced');
  expect(outcomeOf(share(1, 3), { exactly: 0 }, true)).toBe('refuted');
  expect(outcomeOf(share(299, 300), { exactly: 1 }, false)).toBe('refuted');
});

test('too few boards, or boards out of budget, reproduce nothing', () => {
  expect(outcomeOf(share(1, 3), { hits: 12, of: 60 }, true)).toBe('undecided');
  expect(outcomeOf(share(13, 26, 13), { hits: 7, of: 7 }, false)).toBe('undecided');
  expect(outcomeOf(share(0, 3), { exactly: 0 }, true)).toBe('undecided');
  expect(outcomeOf(share(299, 300, 1), { exactly: 1 }, false)).toBe('undecided');
});

test('an unsound or weakened rung is noticed', () => {
  const marks = (...cells: number[]) => Uint8Array.from(cells);
  const verdict = { status: 'multiple' as const, answer: marks(1, 1), other: marks(1, 2) };
  expect(
    unsoundness({ status: 'stuck', marks: marks(1, 0) }, verdict, marks(0, 0)),
  ).toBeUndefined();
  expect(unsoundness({ status: 'finished', marks: marks(1, 1) }, verdict)?.en).toMatch(
    /against an answer/,
  );
  expect(unsoundness({ status: 'stuck', marks: marks(0, 0) }, verdict, marks(1, 0))?.en).toMatch(
    /proves less/,
  );
  expect(unsoundness({ status: 'dead', marks: marks(0, 0) }, verdict)?.en).toMatch(/rejects/);
});
