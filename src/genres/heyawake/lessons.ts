import { catalogue } from '../../board/catalogue.js';
import { say as connection } from '../../constraints/connected/lessons.js';
import { say as general } from '../../parts/lessons.js';
import type { Lessons } from '../../parts/teaching.js';

export const say = catalogue('heyawake-lessons', {
  noTouching:
    'Shaded cells never share a side, even across a border, so the four cells beside a shaded one are white. Mark them at once: they make the white runs that force the next shaded cells.',
  countMet:
    'Once a room has as many shaded cells as its number, the rest of it is white. A 0 is complete from the start.',
  countFill:
    'Count the cells of a room that can still be shaded. If that is just what its number needs, shade them all.',
  twoBorders:
    'A straight white run may cross one border but not two. When white cells have crossed one and reach the next, shade the cell beyond it. The same goes for a last open cell anywhere in such a stretch.',
  roomFit:
    'Shaded cells cannot touch, so a large number in a small room has few fillings. A 2 in a 1×3 room takes both ends, and a 5 in a 3×3 the corners and the centre. One white cell often leaves a 2 in a 2×2, or a 3 in a 2×3, a single way.',
  overlap:
    'List the few ways to finish a room, and mark the cells beside each one’s shaded cells. A cell that has the same colour in all of them is decided, inside the room or just outside it.',
  cut: 'A filling can suit its room and still shut white cells in, above all against the edge. A 2 in a corner’s 2×2 must take the corner, and a 3 in a 2×3 along the edge has its middle cell on the edge and the other two away from it.',
  run: 'A filling also leaves cells white, in the room and beside it. Cross out each filling that completes a white run across two borders, and see what the rest have in common.',
  nextRoom:
    'Shaded cells along a border whiten the cells across it. Cross out each filling that leaves the next room too little space for its own number, and see what the rest have in common.',
  packedRoom:
    'In a large room that is nearly full, most fillings close a diagonal loop or join the edge to itself. Build it up row by row, dropping each start that shuts a white cell in. Few fillings survive, and what they share is decided.',
  parallelRuns:
    'Two runs that lie side by side cannot both be broken at the same end, since those cells would touch. If their only other open cells are in one room, one of the runs is broken there. When the room has one shaded cell left to give, the rest of it is white.',
  twoRuns:
    'A shaded cell whitens its neighbours. That can leave two runs with one open cell each. If those two cells touch, or close a diagonal chain with the first, the first is white.',
  runInRoom:
    'A stretch across two borders needs a shaded cell. If all its open cells lie in one room, it uses one of that room’s number. When such stretches use up the number, the rest of the room is white.',
  oneInRun:
    'A stretch across two borders needs one of its few open cells shaded. Look for a cell that could be shaded with none of them, because it would touch that one or close a diagonal chain with it. That cell is white.',
  oneInRoom:
    'When a room has only a few ways left, look for a cell that could be shaded with none of them, because it would touch one of their cells or close a diagonal chain with them. That cell is white. A 2 in a 2×2 on the edge whitens the edge cell on each side of it.',
});

export default {
  'no-touching': {
    text: say.noTouching,
    example: '_ _ _ _ / _ # _ _ / _ _ _ _ | aabb / aabb / aabb',
  },
  'count-met': { text: say.countMet, example: '0 _ _ _ / _ _ _ _ / _ _ _ _ | aabb / aabb / ccbb' },
  'count-fill': {
    text: say.countFill,
    example: '_ _ _ _ / _ 1. _ _ / _ _ _ _ | aaaa / abba / aaaa',
  },
  'two-borders': {
    text: say.twoBorders,
    example: '_ _ _ _ _ / _ . . . _ / _ _ _ _ _ | aabbc / aabbc / aabbc',
  },
  'way-out': {
    text: connection.whiteWayOut,
    example: '_ . # . / _ _ . _ / _ _ _ _ | aaab / aaab / aaab',
  },
  'room-fit': {
    text: say.roomFit,
    example: '_ _ _ _ _ / _ 2 _ _ _ / _ _ _ _ _ | aaaaa / abbba / aaaaa',
  },
  'diagonal-chain': {
    text: connection.diagonalChain,
    example: '_ _ . _ _ / _ . # . . / _ . . # . / _ . # . . | aaabb / aaacd / aaacd / eeecd',
  },
  'diagonal-loop': {
    text: connection.diagonalLoop,
    example:
      '_ _ _ _ . _ _ _ _ / _ _ _ . # . _ _ _ / _ _ . # . # . _ _ / _ . # . . . # . _ / . # . . . . . # . / _ . # . . . # . _ / _ _ . # . # . _ _ / _ _ _ . _ . _ _ _ / _ _ _ _ _ _ _ _ _ | aaaaaaaaa / aaaaaaaaa / aaaaaaaaa / aaaaaaaaa / aaaaaaaaa / aaaaaaaaa / aaaaaaaaa / aaaaaaaaa / aaaaaaaaa',
  },
  'room-overlap': {
    text: say.overlap,
    example: '4 _ _ _ / . . . . / . _ _ _ / _ _ _ _ / _ _ _ _ | aaaa / aaaa / aaaa / bbbc / ddde',
  },
  'room-cut': {
    text: say.cut,
    example: '2 _ _ _ / _ _ _ _ / _ _ _ _ / _ _ _ _ | aabb / aabb / ccbb / ccbb',
  },
  'room-run': {
    text: say.run,
    example: '_ . _ _ / _ 1 _ _ / _ _ _ _ / _ . _ _ | abbb / accc / accc / adde',
  },
  'next-room': {
    text: say.nextRoom,
    example:
      '_ _ _ _ _ _ / _ 2 _ _ _ _ / _ 1 . _ _ _ / _ _ _ _ _ _ | aaaaaa / abbbba / acccaa / aaaaaa',
  },
  'packed-room': {
    text: say.packedRoom,
    example:
      '_ 7 _ _ _ _ / _ _ _ _ _ _ / _ _ _ _ _ _ / _ _ _ _ _ _ / _ _ _ _ _ _ | baaaab / baaaab / baaaab / baaaab / bbbbbb',
  },
  'run-in-room': {
    text: say.runInRoom,
    example:
      '_ _ _ _ _ _ / _ _ 1 _ _ _ / _ . _ _ . _ / _ _ _ _ _ _ / _ _ _ _ _ _ | aaaccc / aabbcc / aabbcc / aabbcc / aaaccc',
  },
  'one-in-run': {
    text: say.oneInRun,
    example: '_ _ _ _ / _ _ _ _ / _ _ _ _ / _ _ . _ | abbc / abbc / abbd / efgd',
  },
  'one-in-room': {
    text: say.oneInRoom,
    example:
      '_ _ 2 _ _ _ / _ _ _ _ _ _ / _ _ _ _ _ _ / _ _ _ _ _ _ | aabbaa / aabbaa / aaaaaa / aaaaaa',
  },
  'parallel-runs': {
    text: say.parallelRuns,
    example:
      '_ _ _ _ _ _ / _ . 1 _ _ _ / _ . _ _ _ _ / _ _ _ _ _ _ / _ _ _ _ _ _ | aaaccc / aabbcc / aabbcc / aabbcc / aaaccc',
  },
  'two-runs': {
    text: say.twoRuns,
    example: '. _ _ . _ / _ _ _ _ _ / . _ _ . _ / # . . _ _ | abbcc / abbcc / abbcc / addcc',
  },
  'what-if': {
    text: general.whatIf,
    example: '_ _ 2 _ _ / _ _ _ . _ / _ _ _ . _ | aabbc / aabbd / aabbd',
  },
  'case-split': {
    text: general.caseSplit,
    example: '1 2 _ _ _ / _ . _ _ _ / _ _ _ _ _ | abbcc / abbcc / abbcc',
  },
  'nested-what-if': {
    text: general.nestedWhatIf,
    example: '. _ _ _ _ / _ _ _ _ _ / . _ _ _ _ | abbcc / abbcc / abbdd',
  },
} satisfies Lessons;
