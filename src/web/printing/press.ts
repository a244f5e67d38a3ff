import { Background } from '../shell/background.js';
import type { PressApi } from './worker.js';

/** Fonts and the PDF writer are large, so they live in a worker that starts with its first job. */
export const press = new Background<PressApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
