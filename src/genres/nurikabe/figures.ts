import type { Figures } from '../genre.js';

export const nurikabeFigures: Figures = {
  solved: '# # # # # / . . # . 2 / 3 # # # # / # # 2 . # / # 1 # # #',
  rules: [
    ['3 . # / . # # / # # 1', '3 . # / # # # / 1 # 1', '2 . 2 / # # # / . # 1'],
    ['# # # / # 2 # / # . #', '# 3 # / # . # / # . #'],
    ['# # # / # 1 # / # # #', '# # 2 / # # . / 1 # #'],
  ],
};
