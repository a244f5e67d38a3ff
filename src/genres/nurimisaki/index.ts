import { SHADED, WHITE } from '../../board/marks.js';
import { capes } from '../../constraints/capes/index.js';
import { connected } from '../../constraints/connected/index.js';
import { noSquare } from '../../constraints/no-square/index.js';
import { cellNumbers } from '../../layers/numbers/index.js';
import { declareGenre } from '../declare.js';
import { withDeadEnds } from './dead-ends.js';
import { nurimisakiFigures } from './figures.js';
import { nurimisakiGeneration } from './generation.js';
import { say } from './messages.js';
import { squareShapes } from './squares.js';
import { strips } from './strips.js';

export const nurimisaki = declareGenre({
  id: 'nurimisaki',
  layers: [
    cellNumbers({
      shape: 'circle',
      on: WHITE,
      range: ({ width, height }) => ({ min: 2, max: Math.max(2, width, height) }),
    }),
  ],
  constraints: [
    strips,
    squareShapes,
    capes,
    noSquare(SHADED, WHITE),
    withDeadEnds(connected(WHITE, { rule: 'bridge' })),
  ],
  ladder: [
    { id: 'cape', name: say.capeRung, adds: ['cape', 'blank'] },
    { id: 'window', name: say.windowRung, adds: ['window'] },
    { id: 'bridge', name: say.bridgeRung, adds: ['bridge'] },
  ],
  extraRules: ['passage', 'dead-end'],
  searchRules: ['cape', 'blank', 'passage', 'window', 'dead-end'],
  rules: [say.pathRule, say.capeRule, say.lengthRule],
  figures: nurimisakiFigures,
  generation: nurimisakiGeneration,
  lessons: () => import('./lessons.js'),
});
