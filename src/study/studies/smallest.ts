import type { Puzzle } from '../../board/puzzle.js';
import { fullyClued, numberedCells, rawBoard, verdictOn, withoutNumber } from '../boards.js';
import { climb, probeOf } from '../readings.js';
import { column, type Study } from '../study.js';
import { recount, RECOUNT } from './gap.js';

export const smallest: Study = {
  id: 'smallest',
  name: { en: 'Smallest', ja: '最小の反例' },
  summary: {
    en: 'A search for the smallest unique board that stops probe',
    ja: 'probeが止まる最小の唯一解の盤面を探す',
  },
  layouts: () => [
    {
      id: 'smallest',
      title: {
        en: 'Shadings with some choice of numbers that is unique and stops probe',
        ja: '数字の選び方しだいで、唯一解なのにprobeが止まる塗り方',
      },
      columns: [
        column('puzzles', 'exact', 'unique puzzles tried', '調べた唯一解の問題'),
        column('gap', 'exact', 'shadings found', '見つかった塗り方'),
        ...RECOUNT,
      ],
    },
  ],
  observe(trial) {
    const { answer } = rawBoard(trial);
    const full = fullyClued(trial, trial.setting, answer);
    const cells = numberedCells(full);
    // Fewer numbers never mean fewer answers, so the walk turns back at each ambiguous choice.
    const waiting: [Puzzle, next: number][] = [[full, 0]];
    let puzzles = 0;
    for (const [puzzle, next] of waiting) {
      const probed = climb(puzzle, probeOf(puzzle), answer).status;
      const status = probed === 'finished' ? 'unique' : verdictOn(puzzle, answer).status;
      if (probed === 'unknown' || status === 'unknown') return undefined;
      if (status !== 'unique') continue;
      puzzles++;
      if (probed === 'stuck') {
        const second = recount(trial.genre, { puzzle, answer });
        return { ...second, readings: { puzzles, gap: true, ...second.readings } };
      }
      for (let at = next; at < cells.length; at++) {
        waiting.push([withoutNumber(trial, puzzle, cells[at]), at + 1]);
      }
    }
    return { readings: { puzzles, gap: false } };
  },
};
