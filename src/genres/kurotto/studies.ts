import type { Size } from '../../board/geometry.js';
import { withClue, type Puzzle } from '../../board/puzzle.js';
import { everyBoardUpTo, named, plan, square } from '../common/study-plans.js';
import { emptyPuzzle } from '../puzzles.js';
import type { StudyKit } from '../study-kit.js';
import { silentFlip, silentPair, unreachedCell } from './certificates.js';
import { kurottoClaims } from './claims.js';
import { sampleKurotto } from './sampler.js';

const unclued = (size: Size): Puzzle => emptyPuzzle('kurotto', size);

/** The published sweep has 48 circles at a density of 0.84, so about 43 of its 100 cells are shaded. */
const PUBLISHED_LEAN = { lean: [0.43] };
const SWEEP = { density: [0.3, 0.54, 0.7, 0.84, 0.92, 1] };

export const kurottoStudies: StudyKit = {
  sampler: sampleKurotto,
  density: 0.8,
  unclued,
  counted: [
    ...[2, 3].map((side) => named(unclued(square(side)), 'no circles', '丸なし')),
    ...[0, 1, 2, 3].map((sum) =>
      named(withClue(unclued(square(2)), 0, [sum]), `corner ${sum}`, `角に${sum}`),
    ),
  ],
  certificates: [
    {
      id: 'covered',
      escaped: { en: 'all in reach', ja: '全マスに届く' },
      find: unreachedCell,
    },
    {
      id: 'no-flip',
      escaped: { en: 'no silent flip', ja: '1マスの別解なし' },
      find: silentFlip,
    },
    {
      id: 'no-pair',
      escaped: { en: 'no silent pair', ja: '2マスの別解なし' },
      find: silentPair,
    },
  ],
  plans: {
    counts: [],
    boards: plan([6, 8, 10], 300),
    rungs: [...plan([6, 8, 10], 300), ...plan([6, 8, 10], 300, PUBLISHED_LEAN)],
    ablation: plan([6, 8, 10], 300),
    density: [...plan([10], 150, SWEEP), ...plan([10], 150, { ...SWEEP, ...PUBLISHED_LEAN })],
    guesses: plan([6, 8, 10], 100, { only: ['uncertified'] }),
    thinning: plan([10], 30, { rung: ['sum', 'frontier', 'echo', 'probe'] }),
    sight: plan([6, 10], 100, { revealed: [0, 0.25, 0.5] }),
    counters: plan([4, { width: 5, height: 3 }], 130, { density: [0.6, 0.8] }),
    gap: [...plan([6, 8, 10], 300), ...plan([6, 8, 10], 1000, PUBLISHED_LEAN)],
    smallest: everyBoardUpTo(9),
    'low-rungs': plan([10], 2, { rung: ['sum', 'frontier'] }),
  },
  claims: kurottoClaims,
};
