import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('no-chequer', 'ja', {
  name: '市松模様の禁止',
  lastCorner: (square) => `${square}の2×2は市松模様にできません`,
  lastCorners: '2×2は市松模様にできません',
  clash: (square) => `${square}の2×2が市松模様になります`,
});
