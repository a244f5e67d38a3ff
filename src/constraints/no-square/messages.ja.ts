import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('no-square', 'ja', {
  breach: (colour) => `${colour}マスが2×2のかたまりになっています`,
  name: (colour) => `${colour}の2×2禁止`,
  threeCorners: (square, colour) =>
    `${square}の2×2は3マスが${colour}で、4マスとも${colour}にはできません`,
  orSolid: (cell, other, square, colour) =>
    `${square}が${colour}の2×2にならないよう、${cell}は${other}です`,
  lastCorners: (colour) => `3マスが${colour}の2×2では、残りの1マスは${colour}にできません`,
  clash: (square, colour) => `${square}が${colour}の2×2になります`,
});
