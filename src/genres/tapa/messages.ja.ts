import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('tapa', 'ja', {
  wallRule: '黒マスをタテヨコにひとつながりにします。2×2のかたまりは作れません。',
  clueRule:
    '数字は、まわり8マスで連続する黒マスの長さを順不同で表します。?は長さがわからないものです。',
  whiteClueRule: '数字や?のマスは黒くなりません。',

  wall: '黒マス',
  countRung: '個数',
  tableRung: '並び方',
});
