import { describe, expect, test } from 'vitest';
import { explain, grade, readPuzzle, solve } from '../../src/index.js';
import { CORPUS, CORPUS_GENRES, published } from '../support/corpus.js';

/** Set SHADEWRIGHT_FULL to measure every puzzle; by default a sample keeps the suite quick. */
const EVERY = process.env.SHADEWRIGHT_FULL ? 1 : 4;

const report = (figures: object) => EVERY === 1 && console.info(figures);
const share = <T>(items: T[], admits: (item: T) => boolean) =>
  items.filter(admits).length / items.length;

describe.skipIf(!CORPUS).each(CORPUS_GENRES)('published %s', (id) => {
  const puzzles = () =>
    published(id)
      .filter(({ status, giant }) => status === 'unique' && !giant)
      .filter((_, index) => index % EVERY === 0)
      .map(({ url, solution }) => ({ puzzle: readPuzzle(url).puzzle, solution }));

  test('explanations reach the answer by named techniques and short what-ifs', () => {
    const paths = puzzles().map(({ puzzle, solution }) => {
      const { grid, steps } = explain(puzzle);
      expect(grid).toEqual(solution ?? solve(puzzle).solution);
      return steps;
    });
    const longest = paths.map((steps) => Math.max(...steps.map(({ length }) => length)));
    const byCell = paths.flat().flatMap((step) => step.cells.map(() => step));
    const figures = {
      withoutSearch: share(paths, (steps) =>
        steps.every(({ technique }) => technique !== 'search'),
      ),
      named: share(byCell, ({ technique, length }) => length === 0 && technique !== 'search'),
      medianLongest: longest.toSorted((a, b) => a - b)[longest.length >> 1],
    };
    report(figures);
    expect(figures.withoutSearch).toBeGreaterThanOrEqual(0.95);
    expect(figures.named).toBeGreaterThanOrEqual(0.95);
    expect(figures.medianLongest).toBeLessThanOrEqual(4);
  }, 300_000);

  test('no difficulty holds more than half', () => {
    const difficulties = puzzles().map(({ puzzle }) => grade(puzzle).difficulty);
    expect(difficulties).not.toContain(null);
    for (const difficulty of new Set(difficulties)) {
      const held = share(difficulties, (other) => other === difficulty);
      report({ difficulty, held });
      expect(held).toBeLessThanOrEqual(0.5);
    }
  }, 300_000);
});
