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
  onlyRoute: (ends, gap) =>
    `丸は通り抜けられないので、${ends}の白マスをつなぐ道はどれも${gap}を通ります`,
  noRoute: (cells) => `丸は通り抜けられないので、${cells}からはほかの白マスへ行けません`,
  blocked: (split) => `丸は通り抜けられないので、${split}`,
  stripName: '並びの脇の細いすき間',
  strip: (cells) => `白マスの並びの脇の${cells}を白にすると、行き止まりか白の2×2になります`,
  squareBendName: '曲がれない角',
  squareBend: (square, others, entry) =>
    `${square}の2×2には白マスが必要です。それが${others}だとしても、${entry}を通らないと、曲がって白の2×2ができます`,
  nookName: '袋小路の2×2',
  nook: (cells, square) => `${cells}を通る道は、${square}の2×2を一周するしかありません`,
});
