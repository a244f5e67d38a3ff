import { catalogue } from '../../board/catalogue.js';
import { say as connection } from '../../constraints/connected/lessons.js';
import { say as sight } from '../../constraints/sight/lessons.js';
import { say as general } from '../../parts/lessons.js';
import type { Lessons } from '../../parts/teaching.js';

export const say = catalogue('cave-lessons', {
  noChequer:
    'Two white cells that meet at a corner are joined somewhere through the cave, and that path closes a ring. If the other two cells of their 2×2 were shaded, one would be inside the ring and could never reach the edge. So when three cells of a square alternate, the fourth breaks the pattern.',
  wayToEdge:
    'Every shaded block reaches the edge. One that has not got there yet must grow, so when it has just one open neighbour, shade that cell.',
  pocket:
    'An area that shaded cells have closed off cannot join the cave, so none of it can be white. Shade it all.',
  bridge:
    'Shaded cells that touch, even at a corner, form a wall. If a wall would part two white cells but for one gap, the cave runs through that gap. In particular, two shaded blocks that each touch the edge rarely meet.',
  noIsland:
    'The cave has no pillars. Where white cells ring an area, even by touching at corners, a shaded cell inside could not reach the edge, so the whole area is white.',
  gapToEdge:
    'Follow the white cells round a shaded one, corners included. If they would ring it but for one gap, its way to the edge leads through that gap, so the gap is shaded.',
  whiteCorner:
    'When the cell at a corner of a number is white, the two cells between them cannot both be shaded, or the 2×2 would be chequered. So the number sees one of them. For a 2 that is all it may see, and its other two sides are shaded. Look for small numbers that touch another at a corner.',
});

export default {
  'full-view': { text: sight.fullView, example: '_ _ . 2 / _ _ _ _ / _ _ _ _ / _ _ _ _' },
  'all-in-view': { text: sight.allInView, example: '_ _ 6 _ / _ _ _ _ / _ _ _ _' },
  'one-direction': { text: sight.oneDirection, example: '_ _ _ _ / _ _ _ _ / . 3 # _' },
  'too-far': { text: sight.tooFar, example: '_ _ _ _ / _ _ _ _ / _ . _ 2' },
  'no-chequer': { text: say.noChequer, example: '_ # _ _ / # . _ _ / _ _ _ _ / _ _ _ _' },
  'least-reach': { text: sight.leastReach, example: '_ _ _ _ / _ _ _ 5 / _ _ _ _' },
  'way-out': { text: connection.whiteWayOut, example: '_ _ _ _ / _ . _ _ / _ _ # .' },
  'way-to-edge': { text: say.wayToEdge, example: '_ _ _ _ / . . . _ / . # . _ / _ _ _ _' },
  pocket: { text: say.pocket, example: '_ _ _ . / _ _ _ _ / # _ _ _ / _ # _ _' },
  bridge: { text: say.bridge, example: '_ # _ _ / . _ _ . / _ _ # _' },
  'no-island': { text: say.noIsland, example: '_ _ _ . _ / _ _ . _ . / _ _ _ . _ / _ _ _ _ _' },
  'gap-to-edge': { text: say.gapToEdge, example: '_ . _ _ _ / . _ . _ _ / _ # . _ _ / _ . . _ _' },
  'white-corner': { text: say.whiteCorner, example: '_ _ _ _ / _ 2 _ _ / _ _ 4 _ / _ _ _ _' },
  'stop-short': { text: sight.stopShort, example: '3 _ _ _ / _ _ _ _ / _ _ _ _ / . _ _ _' },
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
    example: '_ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ 4 3 _ _',
  },
  'few-views': { text: sight.fewViews, example: '_ . _ _ 3 / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _' },
  'view-spoils': { text: sight.viewSpoils, example: '_ _ _ _ / _ _ . _ / _ 3 6 _ / _ _ _ _' },
  'view-breaks': { text: sight.viewBreaks, example: '_ . _ _ 2 _ / _ _ _ _ _ # / _ _ _ _ _ _' },
  'what-if': { text: general.whatIf, example: '_ _ 5 _ / # _ . _ / _ _ . _ / _ _ . _' },
  'case-split': { text: general.caseSplit, example: '2 _ _ _ / _ _ _ _ / _ _ . _ / _ _ _ _' },
  'nested-what-if': {
    text: general.nestedWhatIf,
    example: '_ _ 5 _ _ / _ _ 6 . 4 / _ _ 5 _ _ / _ _ _ _ _',
  },
} satisfies Lessons;
