import type { Figures } from '../genre.js';

export const kurodokoFigures: Figures = {
  solved: '2 # . . 7 / . . # 3 . / # . . # . / . 7 . . . / 2 # . . 7',
  rules: [
    ['# . . / . # . / . . .', '. . . / # # . / . . .'],
    ['# . . / . # . / . . .', '. # . / # . . / . . .'],
    ['. . . . / . 4 . # / . # . .', '. . . . / . 4 . . / . # . .'],
  ],
};
