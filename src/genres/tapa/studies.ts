import type { Size } from '../../board/geometry.js';
import { SHADED, WHITE } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { runsOf } from '../../constraints/ring-runs/check.js';
import { ringPatterns, shadedCount } from '../../constraints/ring-runs/rings.js';
import { everyBoardUpTo, named, plain, plan, square } from '../common/study-plans.js';
import { emptyPuzzle } from '../puzzles.js';
import type { Census, StudyKit } from '../study-kit.js';
import { tapaClaims } from './claims.js';
import { sampleTapa } from './sampler.js';

const unclued = (size: Size): Puzzle => emptyPuzzle('tapa', size);

/** For each clue, the rings that its table allows and the rings that have its total. */
function ringCensus(): ReturnType<Census['rows']> {
  const rings = Array.from({ length: 256 }, (_, ring) => ring);
  const rows: ReturnType<Census['rows']> = [];
  const all = { table: 0, count: 0, clues: 0, totals: new Set(rings.map(shadedCount)).size };
  for (const ring of rings) {
    const places = Array.from({ length: 8 }, (_, place) => ((ring >> place) & 1 ? SHADED : WHITE));
    const clue = ring === 0 ? [0] : runsOf(places).sort();
    const name = clue.join(' ');
    if (rows.some(([{ en }]) => en === name)) continue;
    const table = ringPatterns(clue, true).size;
    const count = rings.filter((other) => shadedCount(other) === shadedCount(ring)).length;
    rows.push([plain(name), { table, count }]);
    all.table += table;
    all.count += count;
    all.clues++;
  }
  return [...rows, [{ en: 'all', ja: '全体' }, all]];
}

const UNIQUE = { only: ['unique'] } as const;

export const tapaStudies: StudyKit = {
  sampler: sampleTapa,
  density: 0.65,
  unclued,
  counted: [2, 3, 4].map((side) => named(unclued(square(side)), 'no clues', 'ヒントなし')),
  census: {
    id: 'rings',
    title: { en: 'The 256 rings, by clue', ja: '周囲8マスの256通り（ヒント別）' },
    columns: {
      table: { en: 'rings that fit the clue', ja: 'ヒントに合う並び' },
      count: { en: 'rings with its total', ja: '合計が同じ並び' },
      clues: { en: 'clues', ja: 'ヒントの種類' },
      totals: { en: 'totals', ja: '合計の種類' },
    },
    rows: ringCensus,
  },
  plans: {
    counts: [],
    boards: plan([4, 6, 8, 10], 300),
    rungs: [
      ...plan([4, 6, 8], 300),
      ...plan([4, 6, 8], 300, UNIQUE),
      ...plan([4, 6, 8], 300, { only: ['minimal'], density: [1] }),
    ],
    ablation: plan([4, 6, 8], 300),
    density: plan([8], 150, { density: [0.2, 0.35, 0.5, 0.65, 0.8, 1] }),
    guesses: plan([4, 6, 8], 100),
    thinning: plan([8], 30, { rung: ['count', 'table', 'probe'], density: [1] }),
    sight: plan([4, 6, 8], 100, { revealed: [0, 0.25, 0.5] }),
    counters: plan([4, 5], 130, { density: [0.35, 0.5] }),
    gap: plan([4, 6, 8], 1000),
    smallest: everyBoardUpTo(12),
    'low-rungs': plan([10], 2, { rung: ['count', 'table'] }),
  },
  claims: tapaClaims,
};
