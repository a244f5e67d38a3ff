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

type RingRule = 'count' | 'table';

const tablesByClue = new Map<number, PatternTable>();

function ringTable(rule: RingRule, clue: Clue, questionMayBeZero: boolean): PatternTable {
  // The key counts how often each value occurs, so 1,2 and 2,1 share a table.
  let key = (rule === 'table' ? 2 : 0) + (questionMayBeZero ? 1 : 0);
  for (const value of clue) key += 4 * 5 ** (value === '?' ? 0 : Math.min(value, 9) + 1);
  let table = tablesByClue.get(key);
  if (!table) {
    const patterns = ringPatterns(clue, questionMayBeZero);
    const totals = rule === 'count' && new Set(Array.from(patterns, shadedCount));
    const allows = (shaded: number): boolean =>
      totals ? totals.has(shadedCount(shaded)) : patterns.has(shaded);
    tablesByClue.set(key, (table = new PatternTable(rule, 8, WHITE, allows)));
  }
  return table;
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
        engine.tables.add(ringTable(rule, clue, questionMayBeZero), cells, cell);
      }
    }
    if (rules.has('connect')) engine.addPropagator(new Connectivity(engine, puzzle, SHADED, WALL));
  },
};
