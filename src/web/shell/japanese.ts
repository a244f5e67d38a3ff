// Every Japanese catalogue, in one file for the workers of those who read Japanese.
import '../../languages/ja.js';

import.meta.glob('../**/*.ja.ts', { eager: true });
