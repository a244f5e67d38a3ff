import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('yinyang', 'ja', {
  stoneRule: '空いているマスすべてに、黒石か白石を置きます。',
  connectRule: '黒石どうし、白石どうしは、それぞれタテヨコにひとつながりになります。',
  squareRule: '同じ色の石が2×2に並んではいけません。',

  windowRung: '2×2',
  borderRung: '外周',
  wayOutRung: '出口',
  connectRung: 'つながり',

  arcName: '外周は色ごとにひと続き',
  arc: (colour, from, to, other) =>
    `外周の${colour}はひと続きなので、${from}から${to}まで、${other}を通らない側でつながります`,
  hiddenStoneName: '外周のかくれた石',
  hiddenStone: (square, colour, cells) => `${square}の2×2は、${cells}に${colour}石が必要です`,
  twoArcs: '外周の黒と白が、それぞれ二か所に分かれます',

  threeCornersName: '2×3の三つの角',
  threeCorners: (colour, cell, block) =>
    `${block}は三つの角が${colour}で、${cell}も${colour}だと、どちらかの2×2が一色か市松模様になります`,
  pairCutsName: '分断する埋め方',
  fillings: (square, ways) => `${square}の2×2の埋め方は${ways}通りです`,
  makingBoth: (cells, colour) => `${cells}を${colour}にする`,
  makingEach: (first, colour, second, other) => `${first}を${colour}、${second}を${other}にする`,
});
