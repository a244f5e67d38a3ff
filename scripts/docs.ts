import { mkdirSync, writeFileSync } from 'node:fs';
import { GENRES } from '../src/genres/all.js';
import { genrePage, pageFile } from './genre-page.js';

mkdirSync('docs/genres', { recursive: true });
for (const genre of GENRES) writeFileSync(pageFile(genre), await genrePage(genre));
