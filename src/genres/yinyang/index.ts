import { SHADED, WHITE } from '../../board/marks.js';
import { connected } from '../../constraints/connected/index.js';
import { noChequer } from '../../constraints/no-chequer/index.js';
import { noSquareOf } from '../../constraints/no-square/index.js';
import { stones } from '../../layers/stones/index.js';
import { declareGenre } from '../declare.js';
import { borderArcs } from './border.js';
import { yinyangFigures } from './figures.js';
import { yinyangGeneration } from './generation.js';
import { say, stoneWord } from './messages.js';
import { openPairs } from './pairs.js';

export const yinyang = declareGenre({
  id: 'yinyang',
  layers: [stones],
  constraints: [
    noSquareOf([SHADED, WHITE], stoneWord),
    noChequer,
    borderArcs,
    connected([SHADED, WHITE], { colourName: stoneWord, easyPiece: 20 }),
    openPairs,
  ],
  ladder: [
    { id: 'window', name: say.windowRung, adds: ['window', 'chequer'] },
    { id: 'border', name: say.borderRung, adds: ['border'] },
    { id: 'way-out', name: say.wayOutRung, adds: ['way-out'] },
    { id: 'connect', name: say.connectRung, adds: ['connect'] },
  ],
  easyRules: ['window', 'chequer', 'border', 'way-out'],
  rules: [say.stoneRule, say.connectRule, say.squareRule],
  figures: yinyangFigures,
  generation: yinyangGeneration,
  lessons: () => import('./lessons.js'),
});
