import { between, claim, down, exactly, outOf } from './plans.js';
import type { Claim, Comparison } from '../kit.js';
import { say } from './messages.js';

/** Published as counts in 300 boards at each of three sizes. */
function bySize(column: string, hits: number[], lean = ''): Comparison[] {
  return [6, 8, 10].map((side, at) => [
    'rungs',
    `${side}×${side}${lean}`,
    column,
    outOf(hits[at], 300),
  ]);
}

function sweep(lean = ''): Comparison[] {
  const row = (density: number): string => `10×10${lean}, density ${density}`;
  return [
    ['density', row(0.3), 'covered', outOf(150, 150)],
    ['density', row(0.54), 'no-flip', outOf(74, 150)],
    ['density', row(0.54), 'unique', outOf(3, 150)],
    ['density', row(0.84), 'unique', outOf(75, 150)],
    ['density', row(0.84), 'numbers', between(47, 49)],
  ];
}

const LEAN = ', lean 0.43';

export const kurottoClaims: readonly Claim[] = [
  claim(
    say.noCircleAnswers,
    '16; 512',
    ...down('counts', '*', { '2×2, no circles': exactly(16), '3×3, no circles': exactly(512) }),
  ),
  claim(
    say.cornerAnswers,
    '2; 2; 3; 1',
    ...[2, 2, 3, 1].map((count, sum): Comparison => [
      'counts',
      `2×2, corner ${sum}`,
      '*',
      exactly(count),
    ]),
  ),
  claim(say.uniqueAtDensity, '63.3%; 52.7%; 42.3%', ...bySize('unique', [190, 158, 127])),
  claim(say.sameWithLean, '63.3%; 52.7%; 42.3%', ...bySize('unique', [190, 158, 127], LEAN)),
  claim(say.lawBreaks, '4; 2; 1', ...bySize('gap', [4, 2, 1])),
  claim(say.sameWithLean, '4; 2; 1', ...bySize('gap', [4, 2, 1], LEAN)),
  claim(
    say.gapConfirmed,
    '7/7; 7/7',
    ['gap', 'all', 'confirmed', outOf(7, 7)],
    ['gap', 'all', 'pair', outOf(7, 7)],
  ),
  claim(say.gapNodes, '906–3,078', ['gap', 'all', 'nodes', between(906, 3078)]),
  claim(say.rungsSpared, say.almostAll, ['ablation-kept', '10×10', '*', between(0.9, 1)]),
  claim(say.noneCapped, '0', ['density', '*', 'capped', exactly(0)]),
  claim(say.sweep, '100%; 49.3%; 2.0%; ≈ 50%; ≈ 48', ...sweep()),
  claim(say.sameWithLean, '100%; 49.3%; 2.0%; ≈ 50%; ≈ 48', ...sweep(LEAN)),
  claim(
    say.guessesPastCertificates,
    say.explodeTaken,
    ['guesses', '10×10, uncertified', 'echo', between(0, 0)],
    ['guesses', '10×10, uncertified', 'sum', between(100, Infinity)],
    ['guesses', '10×10, uncertified', 'frontier', between(100, Infinity)],
  ),
  claim(say.circlesLeft, '27–35', ['thinning', '*', 'clues', between(27, 35)]),
  claim(say.countersAgree, '520/520', ['counters', 'all', 'agree', exactly(1)]),
];
