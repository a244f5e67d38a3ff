import type { Figures } from '../genre.js';

export const thermometersFigures: Figures = {
  solved:
    '. . . # # / # . # # . / # . # # . / # . # # # / # # . . # | oo<<< / ^o<<o / ^o>o^ / ^^vv^ / ^^oo^ | 2 3 3 4 3 / 4 1 3 4 3',
  rules: [
    [
      '# # . / . . . / # # # | >>o / o<< / >>o | _ _ _ / _ _ _',
      '# . # / . . . / # # # | >>o / o<< / >>o | _ _ _ / _ _ _',
    ],
    [
      '# # . / . . # / # . . | >>o / o<< / >>o | 2 1 _ / 2 _ 1',
      '# # # / . . # / # . . | >>o / o<< / >>o | 2 1 _ / 2 _ 1',
    ],
  ],
};
