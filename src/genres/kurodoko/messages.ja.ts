import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('kurodoko', 'ja', {
  apartRule: '黒マスがタテヨコにとなり合わないように、マスを塗ります。',
  connectRule: '白マスはすべてつながります。',
  connectRung: 'つながり',
  diagonalName: '数字のななめ',
  diagonal: (corner, sides, clue) =>
    `${corner}を塗ると${sides}が白になり、${clue}から見えるマスが多すぎます`,
});
