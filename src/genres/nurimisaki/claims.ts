import { about, between, claim, down, exactly, outOf } from '../common/study-plans.js';
import type { Claim, Comparison, Published } from '../study-kit.js';

function atEverySize(column: string, published: Published): Comparison[] {
  return [5, 6, 8, 10, 12].map((side) => ['boards', `${side}×${side}`, column, published]);
}

export const nurimisakiClaims: readonly Claim[] = [
  claim(
    'Legal shadings at 2×2, 3×3 and 4×4',
    '2×2、3×3、4×4の正しい塗り方の数',
    '12; 103; 2,286',
    ...down('counts', 'brute', {
      '2×2, capes allowed': exactly(12),
      '3×3, capes allowed': exactly(103),
      '4×4, capes allowed': exactly(2286),
    }),
  ),
  claim(
    'Those with no cape, in every engine',
    'そのうち岬のないもの（全エンジン）',
    '4; 2; 14',
    ...down('counts', '*', {
      '2×2, no capes': exactly(4),
      '3×3, no capes': exactly(2),
      '4×4, no capes': exactly(14),
    }),
  ),
  claim(
    '4×4 shadings with one cape; with three, the mode',
    '4×4で岬が1個の塗り方と、最も多い3個の塗り方',
    { en: '48; the most', ja: '48; 最多' },
    ...down('histogram', 'shadings', { 1: exactly(48) }),
    ['histogram', '3', 'shadings', { greatest: true }],
  ),
  claim(
    'Capes per 100 cells, at sides 5, 6, 8, 10 and 12',
    '100マスあたりの岬（一辺5、6、8、10、12）',
    '≈ 15',
    ...atEverySize('clues', about(15)),
  ),
  claim(
    'Mean length of a run, at the same sizes',
    '岬から伸びる長さの平均（同じサイズ）',
    '3.0',
    ...atEverySize('number', between(2.95, 3.05)),
  ),
  claim(
    'The law at every size: unique boards that stop probe, in 300 a size',
    '法則：各サイズ300面のうち、probeが止まる唯一解',
    '0',
    ['rungs', '*', 'gap', exactly(0)],
  ),
  claim('The law in 4,000 raw boards', '無作為な4,000面での法則', '0', [
    'gap',
    'all',
    'gap',
    exactly(0),
  ]),
  claim(
    'Unique with every number, at 6×6, 8×8 and 10×10',
    '全数字つきで唯一解（6×6、8×8、10×10）',
    '12/60; 5.3%; 1.3%',
    ...down('gap', 'unique', {
      '6×6': outOf(12, 60),
      '8×8': outOf(16, 300),
      '10×10': outOf(4, 300),
    }),
  ),
  claim(
    'If blank cells may be capes: unique at 6×6; growth of the number of answers',
    '丸のないマスも岬にできる場合：6×6の唯一解と、解の数の倍率',
    '2/60; ≈ 3',
    ['rule-change', '6×6', 'unique-changed', outOf(2, 60)],
    ['rule-change-answers', '6×6', 'ratio', about(3)],
  ),
  claim(
    'Finished without the rule cape, at 6×6, 8×8 and 10×10',
    '規則capeなしで解ける盤面（6×6、8×8、10×10）',
    '0',
    ...down('ablation', 'without-cape', {
      '6×6': exactly(0),
      '8×8': exactly(0),
      '10×10': exactly(0),
    }),
  ),
  claim(
    'Finished at 10×10 without cape, blank, window or bridge',
    '10×10でcape、blank、window、bridgeを外して解ける盤面',
    '0%',
    ...['cape', 'blank', 'window', 'bridge'].map((rule): Comparison => [
      'ablation',
      '10×10',
      `without-${rule}`,
      outOf(0, 300),
    ]),
  ),
  claim(
    'The law as 8×8 numbers are thinned: unique boards that stop probe',
    '8×8の数字を間引いたときの法則：probeが止まる唯一解',
    '0',
    ['density', '*', 'gap', exactly(0)],
  ),
  claim('Unique at 8×8 with circles alone', '8×8で丸だけで唯一解', '0/150', [
    'density',
    '8×8, density 0',
    'unique',
    outOf(0, 150),
  ]),
  claim(
    'Numbers and circles left by thinning, at 5×5 and at 10×10',
    '間引いたあとの数字と丸（5×5、10×10）',
    '1; 4; 6; 17',
    ['thinning', '5×5', 'numbers', between(1, 1)],
    ['thinning', '5×5', 'clues', about(4)],
    ['thinning', '10×10', 'numbers', about(6)],
    ['thinning', '10×10', 'clues', about(17)],
  ),
  claim(
    'The same at 5×5, with the sampler leaning to shaded',
    '同上（5×5、黒マス寄りの標本）',
    '1; 4',
    ['thinning', '5×5, lean 0.7', 'numbers', between(1, 1)],
    ['thinning', '5×5, lean 0.7', 'clues', about(4)],
  ),
  claim(
    'Puzzles of rung cape or window past 6×6: found in two tries for each, at 10×10 and at 14×14',
    '6×6より大きいcape段、window段の問題：10×10と14×14で各2回試して見つかった数',
    '0',
    ['low-rungs', '*', 'found', exactly(0)],
  ),
  claim(
    'Guesses to prove uniqueness: median at 10×10 with probe; mean at 6×6 with cape',
    '唯一解の証明に要る推測：10×10のprobeの中央値、6×6のcapeの平均',
    '6; 139.5',
    ['guesses', '10×10, unique', 'probe', about(6)],
    ['guesses-mean', '6×6, unique', 'cape', about(139.5)],
  ),
  claim(
    'The same, with bridge as the top rung, and with cape unaided by the checker',
    '同上（最上段をbridgeとし、capeは検査の助けなし）',
    '6; 139.5',
    ['guesses', '10×10, unique', 'bridge', about(6)],
    ['guesses-mean', '6×6, unique, unaided', 'cape', about(139.5)],
  ),
  claim(
    'Brute force and every search agree, under both sets of rules',
    '総当たりと各探索の一致（規則の変更前後）',
    '560/560; 120/120',
    ['counters', 'all', 'agree', exactly(1)],
  ),
];
