import { WHITE } from '../../board/marks.js';
import { borderRuns } from '../../constraints/border-runs/index.js';
import { connected } from '../../constraints/connected/index.js';
import { shadedCount } from '../../constraints/count/index.js';
import { noTouching } from '../../constraints/no-touching/index.js';
import { roomFillings } from '../../constraints/room-fillings/index.js';
import { rooms } from '../../layers/rooms/index.js';
import { declareGenre } from '../declare.js';
import { heyawakeFigures } from './figures.js';
import { heyawakeGeneration } from './generation.js';
import { say } from './messages.js';
import { neededCells } from './needed-cells.js';

export const heyawake = declareGenre({
  id: 'heyawake',
  layers: [rooms({ numbered: true })],
  constraints: [
    noTouching,
    shadedCount(['room']),
    borderRuns,
    roomFillings,
    connected(WHITE, { apart: true }),
    neededCells,
  ],
  ladder: [
    { id: 'count', name: say.countRung, adds: ['apart', 'count', 'run', 'connect'] },
    { id: 'fit', name: say.fitRung, adds: ['fit'] },
  ],
  searchRules: ['apart', 'count', 'run', 'uncut-fit', 'connect'],
  rules: [say.countRule, say.runRule, say.touchRule, say.connectRule],
  figures: heyawakeFigures,
  generation: heyawakeGeneration,
  lessons: () => import('./lessons.js'),
});
