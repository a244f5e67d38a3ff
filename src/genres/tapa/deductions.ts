import { SHADED, WHITE } from '../../board/marks.js';
import { hasReading, type Clue } from '../../board/puzzle.js';
import { Connectivity } from '../../engine/connectivity/connectivity.js';
import { frameOf } from '../../engine/frame.js';
import { PatternTable } from '../../engine/pattern-table.js';
import { ALL_FOUR_SHADED, layOnWindows } from '../common/window-rule.js';
import type { Deductions } from '../ladder.js';
import { NONZERO_QUESTION } from './readings.js';
import { ringPatterns, shadedCount } from './rings.js';

const WINDOW = new PatternTable('window', 4, WHITE, (shaded) => shaded !== ALL_FOUR_SHADED);
const WALL = { pocket: 'pocket', bridge: 'bridge', split: 'split' };

interface RingTables {
  readonly count: PatternTable;
  readonly table: PatternTable;
}

const tablesByClue = new Map<number, RingTables>();
const tablesByPatterns = new Map<string, RingTables>();

function ringTables(clue: Clue, questionMayBeZero: boolean): RingTables {
  let key = Number(questionMayBeZero);
  for (const value of clue) key = key * 16 + (value === '?' ? 2 : Math.min(value, 9) + 3);
  let tables = tablesByClue.get(key);
  if (!tables) tablesByClue.set(key, (tables = tablesFor(ringPatterns(clue, questionMayBeZero))));
  return tables;
}

/** Clues that allow the same patterns, such as 1,2 and 2,1, share their tables. */
function tablesFor(patterns: Set<number>): RingTables {
  const key = Uint8Array.from(patterns).sort().join();
  const totals = new Set(Array.from(patterns, shadedCount));
  const tables = tablesByPatterns.get(key) ?? {
    count: new PatternTable('count', 8, WHITE, (shaded) => totals.has(shadedCount(shaded))),
    table: new PatternTable('table', 8, WHITE, (shaded) => patterns.has(shaded)),
  };
  tablesByPatterns.set(key, tables);
  return tables;
}

export const tapaDeductions: Deductions = {
  ladder: [
    {
      id: 'count',
      name: { en: 'Counting', ja: '個数' },
      adds: ['count', 'window', 'connect'],
    },
    { id: 'table', name: { en: 'Ring patterns', ja: '並び方' }, adds: ['table'] },
  ],
  searchRules: new Set(['table', 'window', 'connect']),

  lay(engine, puzzle, rules) {
    if (rules.has('window')) layOnWindows(engine, puzzle, WINDOW);
    // The table sees all that the count sees.
    const rule = rules.has('table') ? 'table' : 'count';
    if (rules.has(rule)) {
      const questionMayBeZero = !hasReading(puzzle, NONZERO_QUESTION);
      const { spotOf, cellOf, ring } = frameOf(puzzle);
      const cells = [0, 0, 0, 0, 0, 0, 0, 0];
      for (let cell = 0; cell < puzzle.clues.length; cell++) {
        const clue = puzzle.clues[cell];
        if (!clue) continue;
        for (let place = 0; place < 8; place++) cells[place] = cellOf[spotOf[cell] + ring[place]];
        engine.tables.add(ringTables(clue, questionMayBeZero)[rule], cells, cell);
      }
    }
    if (rules.has('connect')) engine.addPropagator(new Connectivity(engine, puzzle, SHADED, WALL));
  },
};
