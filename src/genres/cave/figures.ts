import type { Figures } from '../genre.js';

export const caveFigures: Figures = {
  solved: '5 # 2 . # / . # # . 3 / . # # . . / . # 3 . # / . . . 9 .',
  rules: [
    ['. # . / . # . / . . .', '. # . / . # . / . # .'],
    ['. # . / . # . / . . .', '. . . / . # . / . . .'],
    ['# . # # / . 4 . # / # # . .', '# . # # / . 4 . . / # # . .'],
  ],
};
