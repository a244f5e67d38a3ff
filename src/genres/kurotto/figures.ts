import type { Figures } from '../genre.js';

export const kurottoFigures: Figures = {
  solved: '. . . # 3 / # 1 . # ? / 1 . . # 3 / 2 # . 4 . / 2 # . # .',
  rules: [
    ['# # . / . 3 # / . . .', '# . # / . 1 . / . # .', '# # . / . 3 # / . . #'],
    ['# # . / # 3 . / . . .', '# # . / # 6 . / . . .'],
    ['# # . / . ? # / . . #', '2 ? # / # . . / . . .'],
  ],
};
