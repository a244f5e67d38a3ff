import type { Figures } from '../genre.js';

export const yinyangFigures: Figures = {
  solved: 'b # # # w / . . b . . / . # b # . / . # w # . / w . . . .',
  rules: [
    ['b # # / . w # / . # b'],
    ['# # # / . . # / . # #', '# . # / # . # / # . #'],
    ['# # # / . . # / . # #', '# # # / . # # / . . .', '# # # / . . # / . . #'],
  ],
};
