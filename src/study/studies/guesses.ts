import { Budget } from '../../board/budget.js';
import { countByGuessing } from '../../solve/guessing.js';
import { rungsOf, type Rung } from '../../solve/rungs.js';
import { drawBoard } from '../boards.js';
import type { Reading } from '../figures.js';
import { column, type Study } from '../study.js';

/** Low rungs need astronomically many guesses on large boards, so they are stopped early. */
const WORK_BY_DEPTH = [100_000, 2_000_000];

function guessingRungs(genre: string): Rung[] {
  return rungsOf(genre).filter(({ depth }) => depth < WORK_BY_DEPTH.length);
}

export const guesses: Study = {
  id: 'guesses',
  name: { en: 'Guesses', ja: '推測' },
  summary: {
    en: 'Guesses that a plain search needs at each rung to settle uniqueness',
    ja: '唯一解かどうかを決めるまでに、各段で必要な推測の回数',
  },
  layouts({ genre }) {
    const ids = guessingRungs(genre.id).map(({ id }) => id);
    return [
      {
        id: 'guesses',
        title: { en: 'Median guesses', ja: '推測の回数の中央値' },
        columns: ids.map((id) => column(id, 'median', id)),
        plot: { of: 'median', log: true },
      },
      {
        id: 'guesses-mean',
        title: { en: 'Mean guesses', ja: '推測の回数の平均' },
        columns: ids.map((id) => column(id, 'mean', id)),
      },
    ];
  },
  observe(trial) {
    const puzzle = drawBoard(trial)?.puzzle;
    if (!puzzle) return undefined;
    const { unaided } = trial.setting;
    const readings: Record<string, Reading> = {};
    for (const rung of guessingRungs(puzzle.genre)) {
      const budget = new Budget(WORK_BY_DEPTH[unaided ? 1 : rung.depth]);
      const { count, exact, guesses } = countByGuessing(puzzle, rung, {
        limit: 2,
        budget,
        unaided,
      });
      readings[rung.id] = exact || count === 2 ? guesses : { atLeast: guesses };
    }
    return { readings };
  },
};
