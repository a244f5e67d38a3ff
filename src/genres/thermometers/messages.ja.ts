import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('thermometers', 'ja', {
  tubeRule:
    '温度計は、球から順にすき間なく塗ります。空のままでも、先端まで塗ってもかまいません。温度計のないマスは塗りません。',
  countRule: '盤面の外の数字は、その行や列の黒マスの数です。',

  countRung: '個数',
  lengthRung: '温度計の長さ',
});
