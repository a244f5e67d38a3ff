import { frameOf } from '../../engine/frame.js';
import { TableLayout } from '../../engine/table-layout.js';
import type { Setting } from '../../parts/setting.js';
import { say } from './messages.js';
import { CROSS, NO_CAPE } from './rules.js';
import { BLANK_CAPES } from './readings.js';

export const capeSetting: Setting = {
  fits: ([length], { width, height }) => length === '?' || length <= Math.max(width, height),
  stock: [['?'], [2], [3], [4], [5]],
  // Taking a circle away forbids the cape that it asked for, so only its number can go.
  weaker: ([length]) => (length === '?' ? [] : [['?']]),

  emptyCells: {
    silentReading: BLANK_CAPES,
    lay(engine, puzzle, heard) {
      const empty = [...heard].filter((cell) => !puzzle.clues[cell]);
      const tables = empty.map(() => NO_CAPE);
      engine.addTables(new TableLayout(frameOf(puzzle), CROSS, empty), tables);
    },
    blame: say.blame,
  },

  disputed: ([length]) => (length === '?' || length > 1 ? undefined : say.disputed(length)),
};
