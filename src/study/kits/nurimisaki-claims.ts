import { about, between, claim, down, exactly, outOf } from './plans.js';
import type { Claim, Comparison, Published } from '../kit.js';
import { say } from './messages.js';

function atEverySize(column: string, published: Published): Comparison[] {
  return [5, 6, 8, 10, 12].map((side) => ['boards', `${side}×${side}`, column, published]);
}

export const nurimisakiClaims: readonly Claim[] = [
  claim(
    say.legalShadings,
    '12; 103; 2,286',
    ...down('counts', 'brute', {
      '2×2, capes allowed': exactly(12),
      '3×3, capes allowed': exactly(103),
      '4×4, capes allowed': exactly(2286),
    }),
  ),
  claim(
    say.capeless,
    '4; 2; 14',
    ...down('counts', '*', {
      '2×2, no capes': exactly(4),
      '3×3, no capes': exactly(2),
      '4×4, no capes': exactly(14),
    }),
  ),
  claim(say.capeHistogram, say.most, ...down('histogram', 'shadings', { 1: exactly(48) }), [
    'histogram',
    '3',
    'shadings',
    { greatest: true },
  ]),
  claim(say.capeShare, '≈ 15', ...atEverySize('clues', about(15))),
  claim(say.runLength, '3.0', ...atEverySize('number', between(2.95, 3.05))),
  claim(say.lawAtEverySize, '0', ['rungs', '*', 'gap', exactly(0)]),
  claim(say.lawInRaw, '0', ['gap', 'all', 'gap', exactly(0)]),
  claim(
    say.uniqueFullyNumbered,
    '12/60; 5.3%; 1.3%',
    ...down('gap', 'unique', {
      '6×6': outOf(12, 60),
      '8×8': outOf(16, 300),
      '10×10': outOf(4, 300),
    }),
  ),
  claim(
    say.blankCapes,
    '2/60; ≈ 3',
    ['rule-change', '6×6', 'unique-changed', outOf(2, 60)],
    ['rule-change-answers', '6×6', 'ratio', about(3)],
  ),
  claim(
    say.withoutCape,
    '0',
    ...down('ablation', 'without-cape', {
      '6×6': exactly(0),
      '8×8': exactly(0),
      '10×10': exactly(0),
    }),
  ),
  claim(
    say.withoutAnyRule,
    '0%',
    ...['cape', 'blank', 'window', 'bridge'].map((rule): Comparison => [
      'ablation',
      '10×10',
      `without-${rule}`,
      outOf(0, 300),
    ]),
  ),
  claim(say.lawWhenThinned, '0', ['density', '*', 'gap', exactly(0)]),
  claim(say.circlesAlone, '0/150', ['density', '8×8, density 0', 'unique', outOf(0, 150)]),
  claim(
    say.numbersLeft,
    '1; 4; 6; 17',
    ['thinning', '5×5', 'numbers', between(1, 1)],
    ['thinning', '5×5', 'clues', about(4)],
    ['thinning', '10×10', 'numbers', about(6)],
    ['thinning', '10×10', 'clues', about(17)],
  ),
  claim(
    say.numbersLeftLeaning,
    '1; 4',
    ['thinning', '5×5, lean 0.7', 'numbers', between(1, 1)],
    ['thinning', '5×5, lean 0.7', 'clues', about(4)],
  ),
  claim(say.noLowRungs, '0', ['low-rungs', '*', 'found', exactly(0)]),
  claim(
    say.guessesToProve,
    '6; 139.5',
    ['guesses', '10×10, unique', 'probe', about(6)],
    ['guesses-mean', '6×6, unique', 'cape', about(139.5)],
  ),
  claim(
    say.guessesUnaided,
    '6; 139.5',
    ['guesses', '10×10, unique', 'bridge', about(6)],
    ['guesses-mean', '6×6, unique, unaided', 'cape', about(139.5)],
  ),
  claim(say.countersAgreeChanged, '560/560; 120/120', ['counters', 'all', 'agree', exactly(1)]),
];
