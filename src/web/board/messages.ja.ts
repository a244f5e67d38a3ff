import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('board-view', 'ja', {
  zoomIn: '拡大',
  zoomOut: '縮小',
  fit: '全体を表示',
  panByTouch: '2本指で動かせます',
  panByMouse: 'スクロールで動かせます',
  blank: '未定',
  shaded: '黒',
  white: '白',
  clue: (values) => `ヒント ${values}`,
});
