import { translate } from './catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('board', 'ja', {
  tooLarge: (width, height, most) =>
    `盤面が${width}×${height}で、上限の${most}×${most}を超えています`,
  notABoard: (width, height) =>
    `${width}×${height}は盤面の大きさになりません。縦横とも1以上の整数にしてください`,
  notAGrid: '盤面は # . ? からなる文字列を1行ずつ並べたものです',
  gridRows: (found, wanted) => `盤面が${found}行ありますが、問題は${wanted}行です`,
  gridRow: (row, found, wanted) =>
    `盤面の${row}行目が${found}マスありますが、問題は${wanted}マスです`,
  gridSymbol: (symbol, cell) => `${cell}の「${symbol}」は # . ? のどれでもありません`,
});
