// Every Japanese catalogue, in one file that only those who read Japanese download.
import '../../languages/ja.js';

import.meta.glob('../**/*.ja.ts', { eager: true });
