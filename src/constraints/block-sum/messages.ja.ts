import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('block-sum', 'ja', {
  tooLarge: '丸に接する黒マスが数字より多くなっています',
  tooSmall: '丸に接する黒マスが数字に届きません',

  zeroName: '0の丸',
  sealName: 'ふたをする',
  fillName: '全部塗る',
  soleExitName: '出口が一つ',
  overshootName: 'つなぐと多すぎる',
  bottleneckName: '必ず通るマス',
  fewWaysName: '塗り方の共通部分',
  overfillNeighbourName: 'となりの丸があふれる',
  starveNeighbourName: 'となりの丸をふさぐ',
  cappedBlockName: '小さい丸による上限',

  zero: (circle) => `${circle}は黒マスに接しません`,
  seal: (circle, total) => `${circle}にはもう黒マスが${total}個あり、これ以上増やせません`,
  fill: (circle, total) => `${circle}から届くマスは、ちょうど${total}個だけです`,
  soleExit: (circle, short) => `${circle}にはあと${short}マス必要で、伸ばせる先は一つだけです`,
  overshoot: (cells, circle, total) =>
    `${cells}を塗ると別のかたまりがつながり、${circle}の合計が${total}を超えます`,
  bottleneck: (circle, total, cells) =>
    `${cells}が白だと、${circle}から届くマスが${total}個に足りません`,
  completions: (circle, count) => `${circle}をちょうど満たして白で囲む方法は${count}通りです`,
  capped: (small, large, most, spent, exit, clear) =>
    `${small}に接するかたまりから${large}がもらえるのは、${spent > 0 ? `届かない場所の${spent}マスを除いて` : ''}最大${most}マスです。${exit}が白だと、ほかに届くのは${clear}マスで、合わせて${most + clear}マスにしかなりません`,

  overfull: (circle, total) => `${circle}の合計が${total}を超えます`,
  starved: (circle, total) => `${circle}の合計が${total}に届かなくなります`,
});
