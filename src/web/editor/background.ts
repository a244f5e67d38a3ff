import { Background } from '../shell/background.js';
import type { EditorApi } from './worker.js';

/** One for each kind of job, since cancelling a job ends its worker. */
export function newWorker(): Background<EditorApi> {
  return new Background(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
}
