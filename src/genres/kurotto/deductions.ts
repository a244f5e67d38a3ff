import type { Deductions } from '../ladder.js';
import { Caps } from './caps.js';
import { Ceilings } from './ceilings.js';
import { Circles } from './circle-rule.js';
import { Floors } from './floors.js';

export const kurottoDeductions: Deductions = {
  ladder: [
    { id: 'sum', name: { en: 'Totals', ja: '合計' }, adds: ['sum'] },
    { id: 'frontier', name: { en: 'Exits', ja: '出口' }, adds: ['frontier'] },
    { id: 'echo', name: { en: 'Bottlenecks', ja: '通り道' }, adds: ['echo'] },
  ],
  // `caps`, that no block outgrows the smallest circle it touches, is on no rung.
  searchRules: new Set(['sum', 'frontier', 'caps']),

  lay(engine, puzzle, rules) {
    if (rules.size === 0) return;
    const circles = new Circles(engine, puzzle);
    engine.addPropagator(new Floors(engine, circles, rules));
    engine.addPropagator(new Ceilings(engine, circles, rules));
    if (rules.has('caps')) engine.addPropagator(new Caps(engine, circles));
  },
};
