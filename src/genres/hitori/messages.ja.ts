import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('hitori', 'ja', {
  repeatRule: 'タテヨコどの列にも同じ数字が二つ残らないように、マスを塗ります。',
  touchRule: '黒マスはタテヨコにとなり合いません。',
  connectRule: '白マスはタテヨコにひとつながりになります。',

  twinsRung: '同じ数字',
  pairRung: '二つ並び',
});
