import { withReading } from '../../board/puzzle.js';
import { frameOf } from '../../engine/frame.js';
import type { Setting } from '../setting.js';
import { NO_CAPE, nurimisakiDeductions } from './deductions.js';
import { BLANK_CAPES } from './readings.js';

export const nurimisakiSetting: Setting = {
  fits: ([length], { width, height }) => length === '?' || length <= Math.max(width, height),
  stock: [['?'], [2], [3], [4], [5]],
  // Taking a circle away forbids the cape that it asked for, so only its number can go.
  weaker: ([length]) => (length === '?' ? [] : [['?']]),

  emptyCells: {
    lay(engine, puzzle, heard) {
      const lenient = withReading(puzzle, BLANK_CAPES);
      nurimisakiDeductions.lay(engine, lenient, nurimisakiDeductions.searchRules);
      const { sides } = frameOf(puzzle);
      for (const cell of heard) {
        if (puzzle.clues[cell]) continue;
        engine.tables.add(NO_CAPE, [...sides.subarray(4 * cell, 4 * cell + 4), cell], cell);
      }
    },
    blame: {
      en: 'One of the marked empty cells would have to be a dead end, but has no circle.',
      ja: '印のついた空きマスのどれかが岬になるはずですが、丸がありません。',
    },
  },

  disputed: ([length]) =>
    length === '?' || length > 1
      ? undefined
      : {
          en: `A ${length} can never be met, here or on puzz.link. Some solvers read it as a blank circle.`,
          ja: `${length}は、ここでもpuzz.linkでも満たせません。数字のない丸とみなすソルバーもあります。`,
        },
};
