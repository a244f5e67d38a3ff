import { WHITE } from '../../board/marks.js';
import { blockSum } from '../../constraints/block-sum/index.js';
import { cellNumbers } from '../../layers/numbers/index.js';
import { declareGenre } from '../declare.js';
import { kurottoFigures } from './figures.js';
import { kurottoGeneration } from './generation.js';
import { say } from './messages.js';

export const kurotto = declareGenre({
  id: 'kurotto',
  layers: [
    cellNumbers({
      shape: 'circle',
      on: WHITE,
      range: ({ width, height }) => ({ min: 0, max: width * height - 1 }),
    }),
  ],
  constraints: [blockSum],
  ladder: [
    { id: 'sum', name: say.sumRung, adds: ['sum'] },
    { id: 'frontier', name: say.frontierRung, adds: ['frontier'] },
    { id: 'echo', name: say.echoRung, adds: ['echo'] },
  ],
  extraRules: ['corner'],
  searchRules: ['sum', 'frontier', 'caps', 'skim', 'sparse'],
  rules: [say.sumRule, say.onceRule, say.circleRule],
  figures: kurottoFigures,
  generation: kurottoGeneration,
  lessons: () => import('./lessons.js'),
});
