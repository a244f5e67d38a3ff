import type { Deductions } from '../ladder.js';
import { Sums } from './sums.js';

export const kurottoDeductions: Deductions = {
  ladder: [
    { id: 'sum', name: { en: 'Totals', ja: '合計' }, adds: ['sum'] },
    { id: 'frontier', name: { en: 'Exits', ja: '出口' }, adds: ['frontier'] },
    { id: 'echo', name: { en: 'Bottlenecks', ja: '通り道' }, adds: ['echo'] },
  ],
  searchRules: new Set(['sum', 'frontier']),

  lay(engine, puzzle, rules) {
    if (rules.size > 0) engine.addPropagator(new Sums(engine, puzzle, rules));
  },
};
