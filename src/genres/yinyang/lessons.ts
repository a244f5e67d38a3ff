import { catalogue } from '../../board/catalogue.js';
import { say as general } from '../../parts/lessons.js';
import type { Lessons } from '../../parts/teaching.js';

export const say = catalogue('yinyang-lessons', {
  blackSquare:
    'No 2×2 square may be all black. Where three stones of a square are black, the fourth is white.',
  whiteSquare:
    'No 2×2 square may be all white. Where three stones of a square are white, the fourth is black.',
  noChequer:
    'Two black stones that meet at a corner are joined somewhere, and that path closes a ring. If the other two stones of their 2×2 were white, the ring would part them. So when three stones of a square alternate, the fourth breaks the pattern.',
  borderArc:
    'Going round the border, the colour changes at most twice: with two stretches of each colour, the path between the black ones would cut the white ones apart. Once both colours are on the border, fill every gap that has the same colour at both ends.',
  wayOut:
    'Each colour is connected. A group that is not yet joined to the rest has to grow, so when it has just one empty neighbour, that cell takes its colour.',
  pocket:
    'Where stones of one colour close off an area from the other colour, nothing inside could join it. Fill the area with the colour that closes it.',
  bridge:
    'Stones of one colour that touch, even at a corner, form a fence. If a fence would part two stones of the other colour but for one gap, they must join through that gap.',
  threeCorners:
    'Look for a 2×3 block with three corners of one colour and an empty middle. The middle cell beside the odd corner matches that corner. Otherwise the other middle cell would have no colour left: one makes a solid 2×2, and the other a chequered one.',
  hiddenStone:
    'Two stones of one colour side by side, one step in from the edge, mean that one of the two border cells beside them has the other colour. So does a single stone diagonally in from a corner, for the three cells round it. You do not know which cell it is, but the stone counts when you join up the arcs of the border.',
  pairCuts:
    'A 2×2 with two empty cells has only two or three fillings that are neither solid nor chequered. Cross out any that would cut off a stone or break the border into too many arcs, and see what the rest agree on.',
});

export default {
  'shaded-square': { text: say.blackSquare, example: '_ _ _ _ / _ _ _ _ / _ _ _ b / _ _ b b' },
  'white-square': { text: say.whiteSquare, example: '_ _ _ _ / _ _ _ w / _ _ w w' },
  'no-chequer': { text: say.noChequer, example: '_ _ w _ / _ _ b w / _ _ _ _' },
  'border-arc': { text: say.borderArc, example: '_ _ b _ / w _ _ _ / _ _ w _' },
  'way-out': { text: say.wayOut, example: 'b _ _ _ w w / _ _ _ _ b w / _ _ _ _ w w' },
  pocket: { text: say.pocket, example: '_ w _ _ / w _ b _ / _ _ _ _ / _ _ _ _' },
  bridge: { text: say.bridge, example: '_ _ w _ / b b b _ / _ w _ _ / _ _ _ _' },
  'three-corners': {
    text: say.threeCorners,
    example: '_ _ _ _ _ / _ b _ b _ / _ b _ w _ / _ _ _ _ _',
  },
  'hidden-stone': {
    text: say.hiddenStone,
    example: '_ w _ _ _ / _ _ _ _ _ / _ _ _ w _ / b _ _ _ _',
  },
  'pair-cuts': { text: say.pairCuts, example: '_ _ _ _ / w w _ _ / _ _ b _ / _ _ _ _' },
  'what-if': { text: general.whatIf, example: '_ _ _ _ b _ / w _ _ _ w _ / _ _ _ _ _ _' },
  'case-split': {
    text: general.caseSplit,
    example: '_ _ _ _ _ / w b _ _ _ / _ _ _ _ _ / _ b _ _ _',
  },
  'nested-what-if': {
    text: general.nestedWhatIf,
    example: '_ _ _ _ / _ _ b _ / _ _ w _ / b _ _ _',
  },
} satisfies Lessons;
