import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('nurikabe', 'ja', {
  islandRule:
    'マスを塗って、白マスをいくつかのシマに分けます。どのシマにも数字がちょうど一つ入り、そのシマのマス数を表します。「?」のシマは何マスでもかまいません。',
  seaRule: '黒マスはすべて、タテヨコにひとつながりになります。',
  poolRule: '黒マスが2×2のかたまりになってはいけません。',
  sea: '黒マス全体',

  shoreRung: 'シマのふちと黒マスのつながり',
  reachRung: '届く範囲',
  routeRung: '通り道',
});
