import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('lits', 'ja', {
  roomRule: 'どの部屋にも、タテヨコにつながった4マス（テトロミノ）を一つずつ塗ります。',
  wallRule: '黒マスはすべて、タテヨコにひとつながりになります。',
  squareRule: '黒マスが2×2のかたまりになってはいけません。テトロミノはL・I・T・Sのどれかです。',
  twinRule:
    '同じ形のテトロミノは、辺で接してはいけません。回したり裏返したりして重なるものは同じ形です。',
  wall: '黒マス全体',

  roomRung: '部屋の中',
  neighbourRung: 'となりの部屋',
  wallRung: '黒マスのつながり',
});
