import { without } from '../../solve/rungs.js';
import { drawBoard } from '../boards.js';
import type { Reading } from '../figures.js';
import { among, climb, isFinished, probeOf } from '../readings.js';
import { column, type Column, type Study } from '../study.js';

export const ablation: Study = {
  id: 'ablation',
  name: { en: 'Ablation', ja: '規則の除去' },
  summary: {
    en: 'What probe loses with each rule switched off',
    ja: '規則を一つ外したときのprobeの力',
  },
  layouts({ genre }) {
    const columns = (prefix: string): Column[] =>
      [...probeOf({ genre: genre.id }).rules].map((rule) =>
        column(`${prefix}-${rule}`, 'share', `without ${rule}`, `${rule}なし`),
      );
    return [
      {
        id: 'ablation',
        title: { en: 'Boards that probe finishes', ja: 'probeで解き切れる盤面' },
        columns: [column('all', 'share', 'every rule', 'すべての規則'), ...columns('without')],
        plot: { of: 'share' },
      },
      {
        id: 'ablation-kept',
        title: {
          en: 'Of the boards that probe finishes, those it still finishes',
          ja: 'probeで解き切れる盤面のうち、規則を外しても解けるもの',
        },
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
        return { readings: {}, fault: { puzzle, text: `probe is stronger without ${rule}` } };
      }
      readings[`without-${rule}`] = finished;
      readings[`kept-${rule}`] = among(all, finished);
    }
    return { readings };
  },
};
