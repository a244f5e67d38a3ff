import { about, claim, exactly, outOf } from './plans.js';
import type { Claim, Comparison } from '../kit.js';
import { say } from './messages.js';

/** The published 860 boards are taken as spread evenly over the three sizes. */
const BOARDS_A_SIZE = 287;

function finished(rung: string, percents: number[], boards = 'unique'): Comparison[] {
  return [4, 6, 8].map((side, at) => [
    'rungs',
    `${side}×${side}, ${boards}`,
    rung,
    outOf(Math.round((percents[at] * BOARDS_A_SIZE) / 100), BOARDS_A_SIZE),
  ]);
}

const MINIMAL = 'minimal, density 1';

export const tapaClaims: readonly Claim[] = [
  claim(
    say.ringClues,
    '23; 9',
    ['rings', 'all', 'clues', exactly(23)],
    ['rings', 'all', 'totals', exactly(9)],
  ),
  claim(
    say.ringsAllowed,
    '256; 984; 2; 70',
    ['rings', 'all', 'table', exactly(256)],
    ['rings', 'all', 'count', exactly(984)],
    ['rings', '1 1 1 1', 'table', exactly(2)],
    ['rings', '1 1 1 1', 'count', exactly(70)],
  ),
  claim(say.countSeesMore, '0', ['sight', 'all', 'lower', exactly(0)]),
  claim(
    say.tableSeesMore,
    '65%; 5.7',
    ['sight', 'all', 'upper', outOf(585, 900)],
    ['sight', 'all', 'cells', about(5.7)],
  ),
  claim(
    say.tableSeesMoreUnfilled,
    '65%; 5.7',
    ['sight', '6×6, revealed 0', 'upper', outOf(585, 900)],
    ['sight', '6×6, revealed 0', 'cells', about(5.7)],
  ),
  claim(say.countFinishes, '14%; 2%; 0%', ...finished('count', [14, 2, 0])),
  claim(say.tableFinishes, '65%; 31%; 12%', ...finished('table', [65, 31, 12])),
  claim(say.probeFinishes, '100%; 100%; 100%', ...finished('probe', [100, 100, 100])),
  claim(say.countFinishesThinned, '14%; 2%; 0%', ...finished('count', [14, 2, 0], MINIMAL)),
  claim(say.tableFinishesThinned, '65%; 31%; 12%', ...finished('table', [65, 31, 12], MINIMAL)),
  claim(say.lawOnRaw, '0', ['gap', 'all', 'gap', exactly(0)]),
  claim(
    say.lawOnThinned,
    '0',
    ...[4, 6, 8].map((side): Comparison => [
      'rungs',
      `${side}×${side}, ${MINIMAL}`,
      'gap',
      exactly(0),
    ]),
  ),
  claim(say.countersAgree, '100%', ['counters', 'all', 'agree', exactly(1)]),
];
