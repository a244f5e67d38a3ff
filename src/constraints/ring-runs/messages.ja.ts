import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('ring-runs', 'ja', {
  breach: 'まわりの黒マスが数字と合いません',

  clueMetName: '数字の完成',
  clueFillName: 'ちょうどの空き',
  edgeClueName: '辺や角の数字',
  runTooLongName: '長すぎる並び',
  gapTooSmallName: '狭すぎるすき間',
  ringOverlapName: '並べ方の共通部分',
  ringSquareName: '2×2ができる並び',
  ringTrapName: '黒マスを閉じこめる並び',
  sharedCellsName: 'マスを共有する数字',
  clueBarrierName: '数字が道をふさぐ',

  oneWay: '並べ方は1通りだけです',
  waysAgree: (ways, options, _count, cells) =>
    `並べ方は${ways}通り${options.length > 0 ? `（${options.join('／')}）` : ''}で、どれでも${cells}の色は変わりません`,
  allowsNone: (clue) => `${clue}のまわりは塗れません`,
  clueMet: (clue, count) => `${clue}のまわりには、もう黒マスが${count}個あります`,
  clueFill: (clue, room) => `${clue}には黒マスが${room}個必要で、塗れるマスもちょうど${room}個です`,
  edgeClue: (clue, room, fits) => `${clue}は盤の端にあり、まわりは${room}マスだけなので、${fits}`,
  runTooLong: (cells, clue, longest) =>
    `${cells}を塗ると、${clue}のまわりの黒マスが${longest}個より長く続きます`,
  gapTooSmall: (clue, shortest, cells) =>
    `${clue}のまわりで、${cells}を通る長さ${shortest}の並びは入りません`,
  overlap: (clue, fits) => `${clue}の${fits}`,
  arrangements: (clue, count) => `${clue}の並べ方は${count}通りあります`,
  barrier: (ends, gap, clue) =>
    `${ends}の黒マスをつなぐには、${gap}か、${clue}のまわりを通るしかありません。この数字をどう並べても、そこは通り抜けられません`,

  tooMany: (clue) => `${clue}のまわりの黒マスが多すぎます`,
  tooFew: (clue) => `${clue}のまわりの黒マスが足りなくなります`,
  tooLong: (clue, longest) => `${clue}のまわりの黒マスが${longest}個より長く続きます`,
  noFit: (clue) => `${clue}の並びが作れなくなります`,
});
