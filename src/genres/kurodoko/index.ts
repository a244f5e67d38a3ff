import { WHITE } from '../../board/marks.js';
import { connected } from '../../constraints/connected/index.js';
import { noTouching } from '../../constraints/no-touching/index.js';
import { sight, sightRange } from '../../constraints/sight/index.js';
import { say as sightWords } from '../../constraints/sight/messages.js';
import { cellNumbers } from '../../layers/numbers/index.js';
import { declareGenre } from '../declare.js';
import { diagonals } from './diagonals.js';
import { kurodokoFigures } from './figures.js';
import { kurodokoGeneration } from './generation.js';
import { say } from './messages.js';

export const kurodoko = declareGenre({
  id: 'kurodoko',
  layers: [cellNumbers({ shape: 'circle', on: WHITE, range: sightRange })],
  constraints: [noTouching, diagonals, sight, connected(WHITE, { apart: true, easyPiece: 1 })],
  ladder: [
    { id: 'sight', name: sightWords.rung, adds: ['sight', 'apart'] },
    { id: 'connect', name: say.connectRung, adds: ['connect'] },
  ],
  easyRules: ['sight', 'apart', 'way-out'],
  searchRules: ['sight', 'ceilings', 'apart', 'connect'],
  rules: [say.apartRule, say.connectRule, sightWords.rule],
  figures: kurodokoFigures,
  generation: kurodokoGeneration,
  lessons: () => import('./lessons.js'),
});
