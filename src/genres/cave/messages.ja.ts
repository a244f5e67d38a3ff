import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('cave', 'ja', {
  caveRule: '白マスがひとつながりの洞窟になるように、マスを塗ります。',
  edgeRule: '黒マスのかたまりは、どれも盤面の外周に接します。',
  cave: '洞窟',
  connectRung: 'つながり',
  chequerRung: '市松模様',
  whiteCornerName: 'ななめの白マス',
  mustSeeOne: (clue, sides) => `市松模様にならないよう、${clue}は${sides}を見通します`,
  cannotAlsoSee: (cells) => `そのうえ${cells}まで見ると多すぎます`,
});
