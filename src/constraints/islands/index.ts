import type { Constraint } from '../../parts/constraint.js';
import { checkIslands } from './check.js';
import { islandFeedback } from './feedback.js';
import { KINDS } from './kinds.js';
import { say } from './messages.js';
import { layIslands } from './rules.js';
import { SHAPE_TECHNIQUES, shapes } from './shapes.js';
import { SPREADING_TECHNIQUES } from './spreading.js';
import { ISLAND_TECHNIQUES, islandClash } from './techniques.js';

/**
 * Each group of white cells holds one number, which is its size. Its engine rules are `size`,
 * `exit`, `corner`, `reach`, `space`, `bottleneck`, `route`, `pool-route` and `fence`. With `terse`, reasons
 * leave out what only a reader needs.
 */
export const islands: Constraint = {
  check: checkIslands,
  breaches: {
    'islands-joined': say.joined,
    'island-too-large': say.tooLarge,
    'island-too-small': say.tooSmall,
    'island-without-clue': say.withoutClue,
  },
  lay: layIslands,
  kinds: Object.values(KINDS),
  tellClash: islandClash,

  direct: [...ISLAND_TECHNIQUES, ...SPREADING_TECHNIQUES],
  advanced: SHAPE_TECHNIQUES,
  choices: [shapes],
  feedback: islandFeedback,
  setting: {
    fits: ([size], { width, height }) => size === '?' || (size >= 1 && size <= width * height),
    stock: Array.from({ length: 8 }, (_, index) => [index + 1]),
    // Without its clue an island could not stand at all, so that is no weaker.
    weaker: ([size]) => (size === '?' ? [] : [['?']]),
  },
};
