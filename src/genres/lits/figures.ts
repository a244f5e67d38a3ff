import type { Figures } from '../genre.js';

const HALVES = ' | aaaa / aaaa / bbbb / bbbb';

export const litsFigures: Figures = {
  solved:
    '# # # # . / # . . # # / # . # . # / # # # . # / . # . . # | abbbc / aadbc / addbc / addbc / ddbbc',
  rules: [
    ['# # # / . # . / . . . | aaa / aaa / aaa', '# # . / . . . / . # # | aaa / aaa / aaa'],
    [
      `# # # . / . # . . / . # . . / . # # #${HALVES}`,
      `# # # . / . # . . / . . . # / . # # #${HALVES}`,
    ],
    [
      `. . . . / # # # # / . # . . / # # # .${HALVES}`,
      `. . . . / # # # # / . # # . / # # . .${HALVES}`,
    ],
    [
      `# # . . / . # # . / . . # . / # # # .${HALVES}`,
      `# # # . / # . . . / # . . . / # # # .${HALVES}`,
    ],
  ],
};
