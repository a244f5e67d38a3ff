import { expect, test } from 'vitest';
import bank from '../../src/generate/bank.json';
import { bankedLinks } from '../../src/generate/bank.js';
import reach from '../../src/generate/reach.json';
import { isWithinReach } from '../../src/generate/reach.js';
import { ORDERABLE_DIFFICULTIES } from '../../src/generate/request.js';
import { GENRES } from '../../src/genres/all.js';
import { grade, readPuzzle, solve } from '../../src/index.js';

const entries = Object.entries(bank.links).flatMap(([genre, sizes]) =>
  Object.entries(sizes).flatMap(([size, levels]) =>
    Object.entries(levels).flatMap(([difficulty, links]) =>
      links.map((link) => ({ genre, size, difficulty, link })),
    ),
  ),
);

test('every banked puzzle is unique and has its grade; if not, run `npm run bank`', () => {
  expect(new Set(entries.map(({ link }) => link)).size).toBe(entries.length);
  for (const { genre, size, difficulty, link } of entries) {
    const { puzzle } = readPuzzle(link);
    expect([puzzle.genre, `${puzzle.width}x${puzzle.height}`]).toEqual([genre, size]);
    expect(solve(puzzle).status, link).toBe('unique');
    expect(grade(puzzle), link).toMatchObject({ difficulty });
  }
});

// The page opens on the first genre. Any other may join the list before it is banked.
const BANKED = new Set([GENRES[0].id, 'tapa', 'kurotto', 'nurimisaki', ...Object.keys(bank.links)]);

test('each banked genre has every difficulty, within reach, at 10×10', () => {
  const size = { width: 10, height: 10 };
  for (const id of BANKED) {
    for (const difficulty of ORDERABLE_DIFFICULTIES) {
      expect(bankedLinks(id, size, difficulty)).not.toHaveLength(0);
      expect(isWithinReach(id, size, difficulty)).toBe(true);
    }
  }
  expect(bankedLinks('tapa', { width: 11, height: 4 }, 'easy')).toEqual([]);
});

test('a genre that was never banked or measured has no links, and is offered every grade', () => {
  const size = { width: 10, height: 10 };
  expect(bankedLinks('newcomer', size, 'easy')).toEqual([]);
  expect(isWithinReach('newcomer', size, 'expert')).toBe(true);
});

test('the table of reach reads the same for a board on its side', () => {
  for (const [genre, sizes] of Object.entries(reach.missed)) {
    for (const [size, missed] of Object.entries<string[]>(sizes)) {
      const [height, width] = size.split('x').map(Number);
      for (const level of ORDERABLE_DIFFICULTIES) {
        expect(isWithinReach(genre, { width, height }, level)).toBe(!missed.includes(level));
      }
    }
  }
});
