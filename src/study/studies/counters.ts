import { boardBudget, rawBoard } from '../boards.js';
import { countersOf } from '../counters.js';
import { UNKNOWN } from '../figures.js';
import { counted } from '../readings.js';
import { column, type Study } from '../study.js';

export const counters: Study = {
  id: 'counters',
  name: { en: 'Cross-check', ja: '照合' },
  summary: {
    en: 'Brute force, the fast search and the search at each rung count the same boards',
    ja: '総当たり、高速探索、各段の探索で解の数を照合',
  },
  layouts: () => [
    {
      id: 'counters',
      title: { en: 'Full counts by every engine', ja: '全エンジンによる解の数' },
      columns: [
        column('agree', 'share', 'all agree', 'すべて一致'),
        column('answers', 'mean', 'mean answers', '解の数の平均'),
      ],
      pooled: true,
    },
  ],
  observe(trial) {
    const { puzzle } = rawBoard(trial);
    const results = countersOf(trial.genre).map(([name, count]) => ({
      name,
      ...count(puzzle, boardBudget()),
    }));
    const finished = results.filter(({ exact }) => exact);
    const answers = counted(finished[0] ?? results[0]);
    if (finished.every(({ count }) => count === finished[0].count)) {
      return { readings: { agree: finished.length === results.length || UNKNOWN, answers } };
    }
    const text = `the counters disagree: ${finished.map(({ name, count }) => `${name} ${count}`).join(', ')}`;
    return { readings: { agree: false, answers }, fault: { puzzle, text } };
  },
};
