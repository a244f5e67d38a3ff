import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('kurotto', 'ja', {
  sumRule: '数字は、その丸にタテヨコで接する黒マスのかたまりの、マス数の合計です。',
  onceRule: '同じかたまりが何か所で接していても、数えるのは1回だけです。',
  circleRule: '丸のマスは黒くなりません。数字のない丸の合計はいくつでもかまいません。',

  sumRung: '合計',
  frontierRung: '出口',
  echoRung: '通り道',
});
