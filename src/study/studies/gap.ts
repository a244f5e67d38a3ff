import { Budget } from '../../board/budget.js';
import { cellCount } from '../../board/geometry.js';
import type { Genre } from '../../genres/genre.js';
import { countByBruteForce } from '../../solve/brute.js';
import { rungById } from '../../solve/rungs.js';
import { rawBoard, verdictOn, type Board } from '../boards.js';
import { UNKNOWN } from '../figures.js';
import { butNot, climb, GAP, isFinished, isUnique, probeOf, UNIQUE } from '../readings.js';
import { column, type Observation, type Study } from '../study.js';

const MOST_NODES = 10_000;

export const RECOUNT = [
  column('confirmed', 'share', 'brute force confirms', '総当たりで確認'),
  column('pair', 'share', 'pair finishes', 'pairで解ける'),
];

/** Takes a second look at a board that the search calls unique and `probe` does not finish. */
export function recount({ checker }: Genre, { puzzle, answer }: Board): Observation {
  const budget = new Budget(MOST_NODES * cellCount(puzzle));
  const { count, exact, nodes } = countByBruteForce(puzzle, { limit: 2, budget });
  if (count > 1 || (exact && count === 0)) {
    const text = 'brute force contradicts the verdict "unique"';
    return { readings: { confirmed: false }, fault: { puzzle, text } };
  }
  const pair = isFinished(climb(puzzle, rungById(puzzle.genre, 'pair'), answer));
  const brute = exact
    ? { en: `brute force confirms it in ${nodes} nodes`, ja: `総当たり${nodes}ノードで確認` }
    : { en: 'beyond brute force', ja: '総当たりでは未確認' };
  const note = {
    en: `stops probe; pair ${pair === true ? 'finishes' : 'does not finish'} it; ${brute.en}`,
    ja: `probeが止まる。pairで${pair === true ? '解ける' : '解けない'}。${brute.ja}`,
  };
  return {
    readings: { confirmed: exact || UNKNOWN, nodes: exact ? nodes : { atLeast: nodes }, pair },
    exhibit: { puzzle, note },
  };
}

export const gap: Study = {
  id: 'gap',
  name: { en: 'The gap', ja: '隔たり' },
  summary: {
    en: 'Unique boards that stop probe, recounted by brute force and tried with pair',
    ja: 'probeが止まる唯一解の盤面を、総当たりとpairで調べ直す',
  },
  layouts: () => [
    {
      id: 'gap',
      title: { en: 'The gap between probe and uniqueness', ja: 'probeと唯一解の隔たり' },
      columns: [
        UNIQUE,
        GAP,
        ...RECOUNT,
        column('nodes', 'median', 'median nodes', 'ノード数の中央値'),
      ],
      pooled: true,
    },
  ],
  observe(trial) {
    const board = rawBoard(trial);
    const { puzzle, answer } = board;
    const unique = isUnique(verdictOn(puzzle, answer));
    const stops = unique && butNot(unique, isFinished(climb(puzzle, probeOf(puzzle), answer)));
    const second = stops === true ? recount(trial.genre, board) : undefined;
    return { ...second, readings: { unique, gap: stops, ...second?.readings } };
  },
};
