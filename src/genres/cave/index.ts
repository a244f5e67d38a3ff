import { SHADED, WHITE } from '../../board/marks.js';
import { connected } from '../../constraints/connected/index.js';
import { noChequer } from '../../constraints/no-chequer/index.js';
import { sight, sightRange } from '../../constraints/sight/index.js';
import { say as sightWords } from '../../constraints/sight/messages.js';
import { cellNumbers } from '../../layers/numbers/index.js';
import { declareGenre } from '../declare.js';
import { whiteCorners } from './corners.js';
import { caveFigures } from './figures.js';
import { caveGeneration } from './generation.js';
import { say } from './messages.js';

export const cave = declareGenre({
  id: 'cave',
  layers: [cellNumbers({ shape: 'number', on: WHITE, range: sightRange })],
  constraints: [
    whiteCorners,
    sight,
    noChequer,
    connected(WHITE, { group: say.cave }),
    connected(SHADED, { to: 'edge' }),
  ],
  ladder: [
    { id: 'sight', name: sightWords.rung, adds: ['sight'] },
    { id: 'connect', name: say.connectRung, adds: ['connect'] },
    { id: 'chequer', name: say.chequerRung, adds: ['chequer'] },
  ],
  searchRules: ['sight', 'ceilings', 'connect', 'chequer'],
  rules: [say.caveRule, say.edgeRule, sightWords.rule],
  figures: caveFigures,
  generation: caveGeneration,
  lessons: () => import('./lessons.js'),
});
