import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('connected', 'ja', {
  breach: (colour) => `${colour}マスが分断されています`,
  area: (colour) => `${colour}マス`,
  wayOutName: '出口が一つ',
  wayOut: (colour, piece, group) =>
    `${piece}の${colour}マスは残りの${group}とつながる必要があり、出口は一つだけです`,
  pocketName: '閉じた場所',
  pocket: (other, inside, colour, outside) =>
    `${inside}のあたりは${other}マスで閉じられ、${outside}の${colour}マスとつながれません`,
  bridgeName: '橋',
  bridge: (colour, ends, gap) => `${ends}の${colour}マスをつなぐ道は、どれも${gap}を通ります`,
  split: (colour, ends) => `${ends}の${colour}マスがつながらなくなります`,
});
