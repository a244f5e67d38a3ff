import { shadedCount } from '../../constraints/count/index.js';
import { LINES } from '../../constraints/count/quotas.js';
import { filledFromBulb } from '../../constraints/from-bulb/index.js';
import { tubesInLines } from '../../constraints/tube-lines/index.js';
import { outsideClues } from '../../layers/outside/index.js';
import { paths } from '../../layers/paths/index.js';
import { declareGenre } from '../declare.js';
import { thermometersFigures } from './figures.js';
import { thermometersGeneration } from './generation.js';
import { say } from './messages.js';

export const thermometers = declareGenre({
  id: 'thermometers',
  layers: [paths, outsideClues],
  constraints: [filledFromBulb, shadedCount(LINES), tubesInLines],
  ladder: [
    { id: 'count', name: say.countRung, adds: ['flow', 'count'] },
    { id: 'length', name: say.lengthRung, adds: ['too-long'] },
  ],
  searchRules: ['flow', 'count', 'interval'],
  rules: [say.tubeRule, say.countRule],
  figures: thermometersFigures,
  generation: thermometersGeneration,
  lessons: () => import('./lessons.js'),
});
