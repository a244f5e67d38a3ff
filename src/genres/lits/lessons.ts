import { catalogue } from '../../board/catalogue.js';
import { say as general } from '../../parts/lessons.js';
import type { Lessons } from '../../parts/teaching.js';

export const say = catalogue('lits-lessons', {
  finished:
    'A room holds four shaded cells and no more. Once it has them, mark the rest of it white: those cells are what the wall has to get round.',
  lastPlace:
    'A room of four cells is its own tetromino, so start with those. Later, white cells leave other rooms with just one place for theirs.',
  square:
    'No 2×2 square is all shaded, even across a border. Where three cells of one are shaded, the fourth is white.',
  shared:
    'Slide a tetromino from one end of a small or narrow room to the other. The cells that it covers wherever it lies are shaded.',
  noFit:
    'A cell is white if no tetromino of its room can cover it: it is too far from a cell already shaded there, or white cells leave it fewer than four.',
  wayOut:
    'The wall is all one piece. A part of it that has only one open cell beside it must continue through that cell.',
  pools:
    'Two shaded cells side by side across the border forbid the pair of cells along them, and one shaded cell forbids the bend round it. Leave out the tetrominoes that would fill such a 2×2, and see what the rest agree on.',
  twin: 'When a tetromino is half shaded, look at the finished ones beside it. It may not be completed as their shape where it would touch them.',
  twins:
    'A finished tetromino keeps its own shape out of the whole border of the room next door. Before you shade anything there, leave out the places that would copy it, and see what the rest agree on.',
  letter:
    'You may know the shape of a tetromino before you know its place: in a bent corridor it might be an L either way. Its shaded cells already keep that shape away.',
  pocket:
    'An area that white cells have closed off cannot join the wall. As long as there is a shaded cell outside it, everything inside is white.',
  bridge:
    'White cells that touch, even at a corner, form a fence that the wall cannot cross. If a fence would part two shaded cells but for one gap, the wall uses that gap.',
  cuts: 'Placing a tetromino turns the rest of its room white. Cross out the places that would leave it, or some other part of the wall, with no way to join up, and see what the rest agree on.',
  crowds:
    'Try each place for a tetromino against the room next door. If everything that fits there would then fill a 2×2 or copy it, that place is out. See what the rest agree on.',
});

export default {
  'finished-room': { text: say.finished, example: '# # # / _ # _ / _ _ _ | aaa / aaa / aaa' },
  'last-place': {
    text: say.lastPlace,
    example: '_ _ _ _ / _ _ _ _ / _ _ _ _ | aaab / abbb / bbbb',
  },
  'shaded-square': { text: say.square, example: '# # _ / # _ _ / _ _ _ | aaa / aaa / aaa' },
  'shared-cells': {
    text: say.shared,
    example: '_ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ | aaaaa / bbbbb / bbbbb',
  },
  'no-fit': { text: say.noFit, example: '# _ _ _ / _ _ _ _ / _ _ _ _ | aaaa / aaaa / aaaa' },
  'way-out': { text: say.wayOut, example: '# _ # _ / # . _ _ / # # . _ | abbb / abbb / aabb' },
  'place-pools': { text: say.pools, example: '_ # # _ / _ _ _ _ / _ _ _ _ | abbb / aabb / aaaa' },
  'place-twins': { text: say.twins, example: '. _ # # / _ _ . # / _ _ _ # | aabb / aaab / aaab' },
  twin: {
    text: say.twin,
    example: '. # # # # / . # . . # / # # _ . # / . _ _ . # | aaaab / aabbb / ccccb / cccbb',
  },
  'known-letter': {
    text: say.letter,
    example: '_ _ _ . . / # _ # # _ / # _ _ _ _ / _ . _ # # | aabbb / abbbc / aacbc / acccc',
  },
  pocket: {
    text: say.pocket,
    example: '_ _ _ _ / . . . . / _ _ _ _ / # . . . / # # # . | aaaa / aaaa / aaaa / bbbb / bbbb',
  },
  bridge: {
    text: say.bridge,
    example: '_ _ . _ / # . . # / # _ _ # / _ _ . _ | aabb / abbb / aabb / aaab',
  },
  'place-cuts': { text: say.cuts, example: '# _ _ _ / # . _ _ / # # . _ | abbb / abbb / aabb' },
  'place-crowds': { text: say.crowds, example: '_ _ # # / _ _ _ _ / # # _ _ | aaaa / bbba / bbba' },
  'what-if': {
    text: general.whatIf,
    example: '_ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ # # # | aaaaa / aaaaa / aabab / aabbb',
  },
  'case-split': {
    text: general.caseSplit,
    example: '_ _ _ # # / # _ # _ . / # _ _ # _ / _ . _ _ _ | aabbb / aabbb / acccc / aaccc',
  },
  'nested-what-if': {
    text: general.nestedWhatIf,
    example: '# _ _ _ / # _ _ _ / # _ _ _ | aabb / aabb / abbb',
  },
} satisfies Lessons;
