// Importing this loads every genre at once, for callers that must stay synchronous.
import './cave/index.js';
import './heyawake/index.js';
import './hitori/index.js';
import './kurodoko/index.js';
import './kurotto/index.js';
import './lits/index.js';
import './nurikabe/index.js';
import './nurimisaki/index.js';
import './tapa/index.js';
import './thermometers/index.js';
import './yinyang/index.js';
import type { Genre } from './genre.js';
import { genreById } from './index.js';
import { GENRE_LIST } from './list.js';

export const GENRES: readonly Genre[] = GENRE_LIST.map(({ id }) => genreById(id));
