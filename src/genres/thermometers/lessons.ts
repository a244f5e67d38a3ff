import { catalogue } from '../../board/catalogue.js';
import { say as general } from '../../parts/lessons.js';
import type { Lessons } from '../../parts/teaching.js';

export const say = catalogue('thermometers-lessons', {
  toBulb:
    'A tube fills from its bulb. So when a cell is shaded, so is every cell between it and the bulb.',
  toTip: 'A tube has no gaps. So when a cell is white, so is every cell from there to the tip.',
  countMet:
    'Once a row or column has as many shaded cells as its number, the rest of it is white. Then follow each of those cells on to its tip.',
  countFill:
    'Count the cells of a line that can still be shaded. If that is just what its number needs, shade them all, and follow each back to its bulb.',
  tooLong:
    'A line that takes only two more cells cannot hold the third open cell of a tube that lies in it, since the first two would be shaded too. Count along each tube from its bulb, even where it leaves the line and comes back. Start with the small numbers.',
  needed:
    'Count the cells that a line has outside one of its tubes. Whatever its number needs beyond those must come from that tube, starting at the bulb’s end. Start with the large numbers and the long tubes.',
  twoLines:
    'A tube that crosses two lines gives a cell to the one nearer its bulb first. So if one line needs more than the other, only some tubes can make up that lead. When they barely can, each of them must, and no other tube may favour the second line.',
  fillings:
    'When a line can be finished in only a few ways, follow each along its tubes, to the bulbs and the tips. Cross out those that give another line too many cells or too few, and see what the rest have in common.',
});

export default {
  'to-bulb': {
    text: say.toBulb,
    example: '_ _ _ # _ / _ _ _ _ _ | >>>>o / o<<<< | _ _ / _ _ _ _ _',
  },
  'to-tip': { text: say.toTip, example: '_ . _ _ _ / _ _ _ _ _ | >>>>o / o<<<< | _ _ / _ _ _ _ _' },
  'count-met': {
    text: say.countMet,
    example: '# _ # _ / _ _ _ _ / _ _ _ _ | vovo / v^v^ / o^o^ | 2 _ _ / _ _ _ _',
  },
  'count-fill': {
    text: say.countFill,
    example: '_ . _ . / _ _ _ _ / _ _ _ _ | vovo / v^v^ / o^o^ | 2 _ _ / _ _ _ _',
  },
  'tube-too-long': {
    text: say.tooLong,
    example: '_ _ _ _ _ / _ _ _ _ _ | >>>ov / o<<<o | 2 _ / _ _ _ _ _',
  },
  'tube-needed': {
    text: say.needed,
    example: '_ _ _ _ _ _ / _ _ _ _ _ _ | >>>ovv / o<<<oo | 4 _ / _ _ _ _ _ _',
  },
  'two-lines': {
    text: say.twoLines,
    example: '_ _ _ _ _ _ / _ _ _ _ _ _ | vvovov / oo^o^o | 2 4 / _ _ _ _ _ _',
  },
  'line-fillings': {
    text: say.fillings,
    example:
      '_ _ _ _ _ _ / _ _ # _ _ _ / _ _ # _ _ _ / _ _ # _ _ _ / _ _ # _ _ _ / _ _ _ _ _ _ | o<<<>o / >ovv>o / >ovvo< / o<vv>o / >ovo>o / >oo>>o | 4 _ _ _ _ _ / _ _ 5 _ _ _',
  },
  'what-if': {
    text: general.whatIf,
    example:
      '_ _ _ _ _ _ / _ _ _ _ _ _ / _ _ _ # _ _ / _ _ _ _ . . / _ _ _ _ _ . | vovo>o / o^v^o< / o^v>>o / ^vv>>o / ^oo>>o | _ 2 _ _ 2 / _ _ _ _ 3 _',
  },
  'case-split': {
    text: general.caseSplit,
    example:
      '_ _ # # # # / # # # _ . . / # # # # # # / . _ . _ # _ / . _ _ _ _ _ / . _ _ . _ _ / . _ _ . _ _ | >o>>>o / >>>>>o / >>>>>o / o>ov>o / ^o<vo< / ^>ovo< / o<<o>o | _ _ _ _ _ 2 2 / _ 5 4 _ 5 4',
  },
  'nested-what-if': {
    text: general.nestedWhatIf,
    example:
      '# _ _ . _ _ _ / # _ _ _ _ _ # / _ _ _ _ _ _ # / _ _ _ _ _ _ # / _ . _ _ _ # # / . . _ _ _ # # / # _ _ # _ _ _ | v>>ooo< / vo<<^<< / vo<^o<^ / vv^o<^v / ovoo^^< / o<^^^>v / >>^>^o< | 3 _ 5 _ _ _ 5 / _ 2 _ _ _ 4 6',
  },
} satisfies Lessons;
