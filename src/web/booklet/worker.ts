import { expose } from 'comlink';
import type { Puzzle } from '../../board/puzzle.js';
import { generatePuzzle } from '../../generate/generate.js';
import type { Request } from '../../generate/request.js';

const api = { generate: (request: Request): Puzzle => generatePuzzle(request).puzzle };

export type MakerApi = typeof api;

expose(api);
