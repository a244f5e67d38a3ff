import { about, claim, exactly, outOf } from '../common/study-plans.js';
import type { Claim, Comparison } from '../study-kit.js';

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
    'Clues and totals among the 256 rings',
    '256通りの並びが作るヒントと合計の種類',
    '23; 9',
    ['rings', 'all', 'clues', exactly(23)],
    ['rings', 'all', 'totals', exactly(9)],
  ),
  claim(
    'Rings allowed by tables and by totals: over all clues; for 1 1 1 1',
    '表と合計が許す並び：全ヒントの和、および1 1 1 1',
    '256; 984; 2; 70',
    ['rings', 'all', 'table', exactly(256)],
    ['rings', 'all', 'count', exactly(984)],
    ['rings', '1 1 1 1', 'table', exactly(2)],
    ['rings', '1 1 1 1', 'count', exactly(70)],
  ),
  claim(
    'Of 900 positions, those where count sees a cell that table misses',
    '900局面のうち、countに見えてtableに見えないマスがあるもの',
    '0',
    ['sight', 'all', 'lower', exactly(0)],
  ),
  claim(
    'Those where table sees more; extra cells a position',
    'tableのほうが多く見える局面と、局面あたりの増えるマス',
    '65%; 5.7',
    ['sight', 'all', 'upper', outOf(585, 900)],
    ['sight', 'all', 'cells', about(5.7)],
  ),
  claim(
    'The same, on 6×6 boards with nothing filled in',
    '同上（何も埋めていない6×6）',
    '65%; 5.7',
    ['sight', '6×6, revealed 0', 'upper', outOf(585, 900)],
    ['sight', '6×6, revealed 0', 'cells', about(5.7)],
  ),
  claim(
    'Unique boards that count finishes, at 4×4, 6×6 and 8×8',
    'countで解ける唯一解の盤面（4×4、6×6、8×8）',
    '14%; 2%; 0%',
    ...finished('count', [14, 2, 0]),
  ),
  claim(
    'The same, for table',
    '同上（table）',
    '65%; 31%; 12%',
    ...finished('table', [65, 31, 12]),
  ),
  claim(
    'The same, for probe',
    '同上（probe）',
    '100%; 100%; 100%',
    ...finished('probe', [100, 100, 100]),
  ),
  claim(
    'The same for count, on boards thinned as far as uniqueness allows',
    '同上（count、唯一解を保つかぎり間引いた盤面）',
    '14%; 2%; 0%',
    ...finished('count', [14, 2, 0], MINIMAL),
  ),
  claim(
    'The same for table, on those boards',
    '同上（table、間引いた盤面）',
    '65%; 31%; 12%',
    ...finished('table', [65, 31, 12], MINIMAL),
  ),
  claim(
    'The law on raw boards: unique boards that stop probe',
    '無作為な盤面での法則：probeが止まる唯一解',
    '0',
    ['gap', 'all', 'gap', exactly(0)],
  ),
  claim(
    'The law on thinned boards, at 4×4, 6×6 and 8×8',
    '間引いた盤面での法則（4×4、6×6、8×8）',
    '0',
    ...[4, 6, 8].map((side): Comparison => [
      'rungs',
      `${side}×${side}, ${MINIMAL}`,
      'gap',
      exactly(0),
    ]),
  ),
  claim('Brute force and every search agree', '総当たりと各探索の一致', '100%', [
    'counters',
    'all',
    'agree',
    exactly(1),
  ]),
];
