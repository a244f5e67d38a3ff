import { catalogue } from '../../board/catalogue.js';
import { say as connection } from '../../constraints/connected/lessons.js';
import { say as sight } from '../../constraints/sight/lessons.js';
import { say as general } from '../../parts/lessons.js';
import type { Lessons } from '../../parts/teaching.js';

export const say = catalogue('kurodoko-lessons', {
  noTouching:
    'Shaded cells never share a side. Each time you shade one, mark its four neighbours white: they often lengthen the view of a number nearby.',
  diagonal:
    'A shaded cell at the corner of a number makes two of its neighbours white. A 2 can afford only one, so all four corners of a 2 are white. The same goes for any number that those two cells, and the white ones behind them, would take too far.',
});

export default {
  'no-touching': { text: say.noTouching, example: '_ _ _ _ / _ _ _ _ / _ _ _ #' },
  'full-view': { text: sight.fullView, example: '_ _ _ 2 / _ _ _ . / _ _ _ _' },
  'all-in-view': { text: sight.allInView, example: '_ _ _ _ / _ _ _ _ / 7 _ _ _ / _ _ _ _' },
  'one-direction': { text: sight.oneDirection, example: '_ _ _ 3 / _ _ . # / _ _ _ . / _ _ _ _' },
  'too-far': { text: sight.tooFar, example: '_ 2 _ _ _ / _ _ _ _ _ / _ . _ _ _ / _ _ _ _ _' },
  'least-reach': { text: sight.leastReach, example: '_ _ _ _ / _ 5 _ _ / _ _ _ _' },
  'way-out': { text: connection.whiteWayOut, example: '_ _ _ _ _ _ / _ . _ _ _ _ / . # . _ _ _' },
  'diagonal-chain': {
    text: connection.diagonalChain,
    example: '. . # . _ _ / . # . _ _ _ / _ . _ _ _ _',
  },
  'diagonal-loop': {
    text: connection.diagonalLoop,
    example:
      '_ _ _ . _ _ _ / _ _ . # . _ _ / _ . # . # . _ / . # . . . # . / _ . # . # . _ / _ _ . _ . _ _ / _ _ _ _ _ _ _',
  },
  diagonal: { text: say.diagonal, example: '2 _ _ _ / _ _ _ _ / _ _ _ _' },
  'stop-short': { text: sight.stopShort, example: '_ _ _ _ _ _ / _ _ _ _ _ _ / 3 _ _ . _ _' },
  'facing-numbers': {
    text: sight.facing,
    example: '_ _ _ _ _ _ _ / _ 3 _ 6 _ _ _ / _ _ _ _ _ _ _',
  },
  'number-in-the-way': {
    text: sight.inTheWay,
    example: '_ _ _ _ _ / _ _ _ _ _ / _ _ 6 3 _ / _ _ _ _ _',
  },
  'shared-line': {
    text: sight.sharedLine,
    example: '_ 4 3 _ _ / _ _ _ . _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _',
  },
  'few-views': { text: sight.fewViews, example: '_ 3 _ . / _ _ _ _ / _ . _ _' },
  'view-spoils': {
    text: sight.viewSpoils,
    example: '_ 4 _ 5 _ _ / _ _ _ _ _ _ / _ _ _ _ _ _',
  },
  'view-breaks': { text: sight.viewBreaks, example: '_ _ _ _ / . _ 4 _ / _ _ _ _' },
  'what-if': { text: general.whatIf, example: '_ _ _ 3 / _ _ _ _ / _ _ _ _' },
  'case-split': {
    text: general.caseSplit,
    example: '2 _ _ _ _ / _ _ . _ . / _ _ _ . _ / _ _ _ _ _',
  },
  'nested-what-if': {
    text: general.nestedWhatIf,
    example: '_ _ _ _ / _ 4 _ _ / _ _ _ _ / _ _ _ _',
  },
} satisfies Lessons;
