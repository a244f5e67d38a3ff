import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('nurimisaki', 'ja', {
  pathRule: '白マスをタテヨコにひとつながりにします。白も黒も2×2のかたまりは作れません。',
  capeRule: '丸は岬（となりの白マスがちょうど1つの白マス）です。丸のないマスは岬になりません。',
  lengthRule: '数字は、丸からまっすぐ続く白マスの数です（丸のマスも数えます）。',

  capeRung: '岬',
  windowRung: '2×2',
  bridgeRung: 'つながり',

  squareEntryName: '2×2への入口',
  squareEntry: (square, others, entry) =>
    `${square}の2×2には白マスが必要です。それが${others}だとしても、丸がないので開いている二つの向きを両方使い、その一方が${entry}です`,

  noThroughCircleName: '丸は通り抜けられない',
  circles: (cells) => `${cells}の丸`,
  someCircle: '丸',
  onlyRoute: (circles, ends, gap) =>
    `${circles}は通り抜けられないので、${ends}の白マスをつなぐ道はどれも${gap}を通ります`,
  noRoute: (circles, cells, outside) =>
    `${circles}は通り抜けられないので、${cells}から${outside}の白マスへは行けません`,
  blocked: (split, circles) => `${circles}は通り抜けられないので、${split}`,
});
