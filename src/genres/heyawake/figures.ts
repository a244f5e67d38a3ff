import type { Figures } from '../genre.js';

export const heyawakeFigures: Figures = {
  solved:
    '. . . # . / . # . . . / . . # . . / . . . # . / 2# . # . . | aabcc / aabcc / ddefg / ddefg / hhhfg',
  rules: [
    ['2# . . / . # . / 0. . . | aab / aab / ccb', '2# . . / . . . / 0. . . | aab / aab / ccb'],
    ['. . # . / . . . . | abbc / dddd', '. . . . / . # . . | abbc / dddd'],
    ['# . . / . # . / . . . | aab / aab / aab', '. . . / # # . / . . . | aab / aab / aab'],
    ['. # . / . . . / # . # | aab / aab / aab', '. # . / # . . / . . # | aab / aab / aab'],
  ],
};
