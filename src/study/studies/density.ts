import { certificatesEscaped, numberedCells, rawBoard, verdictOn } from '../boards.js';
import { butNot, climb, GAP, isFinished, isUnique, probeOf, UNIQUE } from '../readings.js';
import { column, type Column, type Study } from '../study.js';

export const density: Study = {
  id: 'density',
  name: { en: 'Density', ja: '密度' },
  summary: {
    en: 'Uniqueness as more numbers are shown, and the ceilings that certificates put on it',
    ja: '数字の密度と唯一解の割合、および別解の証拠による上限',
  },
  layouts: ({ kit: { certificates = [] } }) => [
    {
      id: 'density',
      title: { en: 'Boards by share of numbers shown', ja: '数字の密度別の盤面' },
      columns: [
        column('numbers', 'mean', 'numbers', '数字の数'),
        ...certificates.map(({ id, escaped }): Column => ({
          id,
          label: escaped,
          statistic: 'share',
        })),
        UNIQUE,
        column('probe', 'share', 'probe'),
        GAP,
        column('capped', 'exact', 'out of budget', '予算切れ'),
      ],
      plot: { of: 'share', along: 'density' },
    },
  ],
  observe(trial) {
    const { certificates = [] } = trial.kit;
    const board = rawBoard(trial);
    const { puzzle, answer } = board;
    const escaped = certificatesEscaped(trial, board);
    // Searched even when a certificate has spoken, so that each checks the other.
    const verdict = verdictOn(puzzle, answer);
    const unique = isUnique(verdict);
    if (unique === true && escaped < certificates.length) {
      const text = `the certificate ${certificates[escaped].id} condemns a unique board`;
      return { readings: {}, fault: { puzzle, text } };
    }
    const probe = isFinished(climb(puzzle, probeOf(puzzle), answer));
    return {
      readings: {
        ...Object.fromEntries(certificates.map(({ id }, index) => [id, index < escaped])),
        numbers: numberedCells(puzzle).length,
        unique,
        probe,
        gap: butNot(unique, probe),
        capped: verdict.status === 'unknown',
      },
    };
  },
};
