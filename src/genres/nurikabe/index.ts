import { SHADED, WHITE } from '../../board/marks.js';
import { connected } from '../../constraints/connected/index.js';
import { islands } from '../../constraints/islands/index.js';
import { noSquare } from '../../constraints/no-square/index.js';
import { cellNumbers } from '../../layers/numbers/index.js';
import { declareGenre } from '../declare.js';
import { nurikabeFigures } from './figures.js';
import { nurikabeGeneration } from './generation.js';
import { say } from './messages.js';

const EASY_RUNGS = [
  { id: 'shore', name: say.shoreRung, adds: ['size', 'exit', 'corner', 'window', 'connect'] },
  { id: 'reach', name: say.reachRung, adds: ['reach', 'space'] },
];
const EASY_RULES = EASY_RUNGS.flatMap(({ adds }) => adds);
const SPREADING = ['bottleneck', 'route', 'fence'];

export const nurikabe = declareGenre({
  id: 'nurikabe',
  layers: [
    cellNumbers({
      shape: 'number',
      on: WHITE,
      range: ({ width, height }) => ({ min: 1, max: width * height }),
    }),
  ],
  constraints: [noSquare(SHADED), connected(SHADED, { group: say.sea }), islands],
  ladder: [...EASY_RUNGS, { id: 'route', name: say.routeRung, adds: [...SPREADING, 'pool-route'] }],
  easyRules: EASY_RULES,
  searchRules: [...EASY_RULES, ...SPREADING, 'terse'],
  rules: [say.islandRule, say.seaRule, say.poolRule],
  figures: nurikabeFigures,
  generation: nurikabeGeneration,
  lessons: () => import('./lessons.js'),
});
