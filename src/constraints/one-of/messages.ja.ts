import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('one-of', 'ja', {
  touches: (cell, others) => `${cell}は${others}のとなりです`,
  cuts: (cell, other, cut) => `${other}に加えて${cell}も塗ると、${cut}`,
});
