import { without } from '../../solve/rungs.js';
import { drawBoard } from '../boards.js';
import type { Reading } from '../figures.js';
import { among, climb, isFinished, probeOf } from '../readings.js';
import { column, type Column, type Study } from '../study.js';
import { say } from '../messages.js';

export const ablation: Study = {
  id: 'ablation',
  name: say.ablationName,
  summary: say.ablationSummary,
  layouts({ genre }) {
    const columns = (prefix: string): Column[] =>
      [...probeOf({ genre: genre.id }).rules].map((rule) =>
        column(`${prefix}-${rule}`, 'share', say.without(rule)),
      );
    return [
      {
        id: 'ablation',
        title: say.ablationTitle,
        columns: [column('all', 'share', say.everyRule), ...columns('without')],
        plot: { of: 'share' },
      },
      {
        id: 'ablation-kept',
        title: say.ablationKeptTitle,
        columns: columns('kept'),
      },
    ];
  },
  observe(trial) {
    const board = drawBoard(trial);
    if (!board) return undefined;
    const { puzzle, answer } = board;
    const probe = probeOf(puzzle);
    const all = isFinished(climb(puzzle, probe, answer));
    const readings: Record<string, Reading> = { all };
    for (const rule of probe.rules) {
      const finished = isFinished(climb(puzzle, without(probe, rule), answer));
      if (finished === true && all === false) {
        return { readings: {}, fault: { puzzle, text: say.strongerWithout(rule) } };
      }
      readings[`without-${rule}`] = finished;
      readings[`kept-${rule}`] = among(all, finished);
    }
    return { readings };
  },
};
