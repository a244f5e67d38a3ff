import { SHADED } from '../../board/marks.js';
import { connected } from '../../constraints/connected/index.js';
import { noSquare } from '../../constraints/no-square/index.js';
import { tetrominoes } from '../../constraints/tetrominoes/index.js';
import { rooms } from '../../layers/rooms/index.js';
import { declareGenre } from '../declare.js';
import { litsFigures } from './figures.js';
import { litsGeneration } from './generation.js';
import { say } from './messages.js';

export const lits = declareGenre({
  id: 'lits',
  layers: [rooms({ numbered: false })],
  constraints: [noSquare(SHADED), tetrominoes, connected(SHADED, { group: say.wall })],
  ladder: [
    { id: 'room', name: say.roomRung, adds: ['tetromino', 'window'] },
    { id: 'neighbour', name: say.neighbourRung, adds: ['pool', 'twin'] },
    { id: 'wall', name: say.wallRung, adds: ['connect'] },
  ],
  searchRules: ['tetromino', 'window', 'pool', 'twin', 'far-twin', 'letter', 'connect'],
  rules: [say.roomRule, say.wallRule, say.squareRule, say.twinRule],
  figures: litsFigures,
  generation: litsGeneration,
  lessons: () => import('./lessons.js'),
});
