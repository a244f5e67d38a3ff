import { cellsMarked, OPEN } from '../../board/marks.js';
import { startingMarks } from '../../genres/puzzles.js';
import { fixpointAt } from '../../solve/ladder.js';
import { rungsOf } from '../../solve/rungs.js';
import { rawBoard } from '../boards.js';
import { among, cellsBeyond } from '../readings.js';
import { column, type Study } from '../study.js';

export const sight: Study = {
  id: 'sight',
  name: { en: 'Sight', ja: '見えるマス' },
  summary: {
    en: 'What the second rung sees that the first cannot, on part-solved boards',
    ja: '途中の盤面で、一段目に見えず二段目に見えるマス',
  },
  layouts({ genre }) {
    const [lower, upper] = rungsOf(genre.id).map(({ id }) => id);
    return [
      {
        id: 'sight',
        title: { en: `${upper} against ${lower}`, ja: `${upper}と${lower}の比較` },
        columns: [
          column('lower', 'tally', `${lower} sees more`, `${lower}だけに見える`),
          column('upper', 'share', `${upper} sees more`, `${upper}だけに見える`),
          column('cells', 'mean', 'extra cells', '増えるマス'),
          column('cells-if-any', 'mean', 'extra cells, where any', '増えるマス（増える盤面のみ）'),
        ],
        plot: { of: 'share' },
        pooled: true,
      },
    ];
  },
  observe(trial) {
    const { puzzle, answer } = rawBoard(trial);
    const from = startingMarks(puzzle);
    for (const cell of cellsMarked(from, OPEN)) {
      if (trial.random.chance(trial.setting.revealed ?? 0)) from[cell] = answer[cell];
    }
    const [lower, upper] = rungsOf(puzzle.genre)
      .slice(0, 2)
      .map((rung) => fixpointAt(puzzle, rung, { from }).marks);
    const cells = cellsBeyond(upper, lower);
    return {
      readings: {
        lower: cellsBeyond(lower, upper) > 0,
        upper: cells > 0,
        cells,
        'cells-if-any': among(cells > 0, cells),
      },
    };
  },
};
