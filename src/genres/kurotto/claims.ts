import { between, claim, down, exactly, outOf } from '../common/study-plans.js';
import type { Claim, Comparison } from '../study-kit.js';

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
const SAME_WITH_LEAN = ['The same, with 43% of cells shaded', '同上（黒マス43%）'] as const;

export const kurottoClaims: readonly Claim[] = [
  claim(
    'Answers with no circles, at 2×2 and 3×3',
    '丸のない2×2、3×3の解の数',
    '16; 512',
    ...down('counts', '*', { '2×2, no circles': exactly(16), '3×3, no circles': exactly(512) }),
  ),
  claim(
    'Answers of a 2×2 with 0, 1, 2 or 3 in a corner',
    '角に0、1、2、3を置いた2×2の解の数',
    '2; 2; 3; 1',
    ...[2, 2, 3, 1].map((count, sum): Comparison => [
      'counts',
      `2×2, corner ${sum}`,
      '*',
      exactly(count),
    ]),
  ),
  claim(
    'Unique with circles on 0.8 of the whites, at 6×6, 8×8 and 10×10',
    '白マスの8割に丸を置いたときの唯一解（6×6、8×8、10×10）',
    '63.3%; 52.7%; 42.3%',
    ...bySize('unique', [190, 158, 127]),
  ),
  claim(...SAME_WITH_LEAN, '63.3%; 52.7%; 42.3%', ...bySize('unique', [190, 158, 127], LEAN)),
  claim(
    'The law breaks: unique boards that stop probe, in 300 a size',
    '法則の破れ：各サイズ300面のうち、probeが止まる唯一解',
    '4; 2; 1',
    ...bySize('gap', [4, 2, 1]),
  ),
  claim(...SAME_WITH_LEAN, '4; 2; 1', ...bySize('gap', [4, 2, 1], LEAN)),
  claim(
    'Of all such boards found, brute force confirms; pair finishes',
    'そのような盤面のうち、総当たりで確認できる割合とpairで解ける割合',
    '7/7; 7/7',
    ['gap', 'all', 'confirmed', outOf(7, 7)],
    ['gap', 'all', 'pair', outOf(7, 7)],
  ),
  claim(
    'Median nodes that brute force needs on them',
    'その総当たりのノード数の中央値',
    '906–3,078',
    ['gap', 'all', 'nodes', between(906, 3078)],
  ),
  claim(
    'Of the 10×10 boards that probe finishes, still finished without sum, frontier or echo',
    'probeで解ける10×10のうち、sum、frontier、echoを外しても解けるもの',
    { en: 'almost all (taken as 90% or more)', ja: 'ほぼすべて（90%以上とみなす）' },
    ['ablation-kept', '10×10', '*', between(0.9, 1)],
  ),
  claim(
    'Searches that hit their cap in the density sweep (ours need no certificate)',
    '密度の調査で予算切れになった探索（こちらは証拠を使わない）',
    '0',
    ['density', '*', 'capped', exactly(0)],
  ),
  claim(
    '10×10 sweep: all in reach at 0.30; no silent flip and unique at 0.54; unique and circles at 0.84',
    '10×10：0.30で全マスに届く割合、0.54で1マスの別解なしと唯一解、0.84で唯一解と丸の数',
    '100%; 49.3%; 2.0%; ≈ 50%; ≈ 48',
    ...sweep(),
  ),
  claim(...SAME_WITH_LEAN, '100%; 49.3%; 2.0%; ≈ 50%; ≈ 48', ...sweep(LEAN)),
  claim(
    'Median guesses at 10×10 past the certificates: with echo; with sum and frontier, which explode',
    '証拠をすり抜けた10×10での推測の中央値：echo、および爆発するとされるsumとfrontier',
    { en: '0; explode (taken as 100 or more)', ja: '0; 爆発する（100以上とみなす）' },
    ['guesses', '10×10, uncertified', 'echo', between(0, 0)],
    ['guesses', '10×10, uncertified', 'sum', between(100, Infinity)],
    ['guesses', '10×10, uncertified', 'frontier', between(100, Infinity)],
  ),
  claim(
    'Circles left by thinning a 10×10, at sum, frontier, echo and probe',
    '10×10を間引いたあとの丸（sum、frontier、echo、probe）',
    '27–35',
    ['thinning', '*', 'clues', between(27, 35)],
  ),
  claim('Brute force and every search agree', '総当たりと各探索の一致', '520/520', [
    'counters',
    'all',
    'agree',
    exactly(1),
  ]),
];
