import { SHADED } from '../../board/marks.js';
import { connected } from '../../constraints/connected/index.js';
import { noSquare } from '../../constraints/no-square/index.js';
import { ringRuns } from '../../constraints/ring-runs/index.js';
import { numberLists } from '../../layers/number-lists/index.js';
import { declareGenre } from '../declare.js';
import { tapaFigures } from './figures.js';
import { tapaGeneration } from './generation.js';
import { say } from './messages.js';

export const tapa = declareGenre({
  id: 'tapa',
  layers: [numberLists],
  constraints: [noSquare(SHADED), ringRuns, connected(SHADED, { group: say.wall })],
  ladder: [
    { id: 'count', name: say.countRung, adds: ['count', 'window', 'connect'] },
    { id: 'table', name: say.tableRung, adds: ['table'] },
  ],
  rules: [say.wallRule, say.clueRule, say.whiteClueRule],
  figures: tapaFigures,
  generation: tapaGeneration,
  lessons: () => import('./lessons.js'),
});
