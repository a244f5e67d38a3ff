import { SHADED, WHITE } from '../../board/marks.js';
import { connected } from '../../constraints/connected/index.js';
import { islands } from '../../constraints/islands/index.js';
import { noSquare } from '../../constraints/no-square/index.js';
import { cellNumbers } from '../../layers/numbers/index.js';
import { declareGenre } from '../declare.js';
import { nurikabeFigures } from './figures.js';
import { nurikabeGeneration } from './generation.js';
import { say } from './messages.js';

const LADDER = [
  { id: 'shore', name: say.shoreRung, adds: ['size', 'exit', 'corner', 'window'] },
  { id: 'sea', name: say.seaRung, adds: ['connect'] },
  { id: 'reach', name: say.reachRung, adds: ['reach', 'space'] },
];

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
  ladder: LADDER,
  searchRules: [...LADDER.flatMap(({ adds }) => adds), 'bottleneck', 'route', 'fence', 'terse'],
  rules: [say.islandRule, say.seaRule, say.poolRule],
  figures: nurikabeFigures,
  generation: nurikabeGeneration,
  lessons: () => import('./lessons.js'),
});
