import { frameOf } from '../../engine/frame.js';
import type { Setting } from '../../parts/setting.js';
import { say } from './messages.js';
import { NO_CAPE } from './rules.js';
import { BLANK_CAPES } from './readings.js';

export const capeSetting: Setting = {
  fits: ([length], { width, height }) => length === '?' || length <= Math.max(width, height),
  stock: [['?'], [2], [3], [4], [5]],
  // Taking a circle away forbids the cape that it asked for, so only its number can go.
  weaker: ([length]) => (length === '?' ? [] : [['?']]),

  emptyCells: {
    silentReading: BLANK_CAPES,
    lay(engine, puzzle, heard) {
      const { sides } = frameOf(puzzle);
      for (const cell of heard) {
        if (puzzle.clues[cell]) continue;
        engine.tables.add(NO_CAPE, [...sides.subarray(4 * cell, 4 * cell + 4), cell], cell);
      }
    },
    blame: say.blame,
  },

  disputed: ([length]) => (length === '?' || length > 1 ? undefined : say.disputed(length)),
};
