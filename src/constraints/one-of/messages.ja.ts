import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('one-of', 'ja', {
  touches: (cell, others) => `${cell}は${others}のとなりです`,
  cuts: (cell, other, cut) => `${cell}と${other}を両方塗ると、${cut}`,
});
