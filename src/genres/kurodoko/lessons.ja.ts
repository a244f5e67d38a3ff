import { translate } from '../../board/catalogue.js';
import type { say } from './lessons.js';

translate<typeof say>('kurodoko-lessons', 'ja', {
  noTouching:
    '黒マスはタテヨコにとなり合いません。1マス塗るたびに、上下左右を白にしましょう。その白マスが、近くの数字の見通しを伸ばすことがよくあります。',
  diagonal:
    '数字のななめのマスを塗ると、数字のとなりが2マス白になります。2のとなりの白は1マスだけなので、2のななめは四つとも白です。その2マスと先の白マスで見えすぎになるなら、ほかの数字でも同じです。',
});
