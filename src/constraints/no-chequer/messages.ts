import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('no-chequer', {
  name: 'No chequered 2×2',
  lastCorner: (square: string) => `the 2×2 at ${square} may not be chequered`,
  lastCorners: 'no 2×2 may be chequered',
  clash: (square: string) => `make a chequered 2×2 at ${square}`,
});
