import { OPEN, WHITE } from '../../board/marks.js';
import { connected } from '../../constraints/connected/index.js';
import { distinctNumbers } from '../../constraints/distinct/index.js';
import { noTouching } from '../../constraints/no-touching/index.js';
import { cellNumbers } from '../../layers/numbers/index.js';
import { BASE_36_TOKENS } from '../../layers/numbers/tokens.js';
import { declareGenre } from '../declare.js';
import { hitoriFigures } from './figures.js';
import { hitoriGeneration } from './generation.js';
import { say } from './messages.js';

export const hitori = declareGenre({
  id: 'hitori',
  layers: [
    cellNumbers({
      shape: 'number',
      on: OPEN,
      range: ({ width, height }) => ({ min: 1, max: Math.max(width, height) }),
      tokens: BASE_36_TOKENS,
    }),
  ],
  constraints: [noTouching, distinctNumbers, connected(WHITE, { apart: true, easyPiece: 3 })],
  ladder: [
    { id: 'twins', name: say.twinsRung, adds: ['apart', 'repeat', 'between', 'connect'] },
    { id: 'twin-pair', name: say.pairRung, adds: ['twin-pair'] },
  ],
  easyRules: ['apart', 'repeat', 'between', 'way-out'],
  rules: [say.repeatRule, say.touchRule, say.connectRule],
  figures: hitoriFigures,
  generation: hitoriGeneration,
  lessons: () => import('./lessons.js'),
});
