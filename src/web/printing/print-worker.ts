import { Background } from '../shell/background.js';
import type { PrintApi } from './worker.js';

/** Fonts and the PDF writer are large, so they live in a worker that starts with its first job. */
export function newPrintWorker(): Background<PrintApi> {
  return new Background(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
}

/** For single pictures. A booklet has workers of its own, so that neither job cancels the other. */
export const printWorker = newPrintWorker();
