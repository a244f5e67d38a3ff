import type { Spawn } from '../host.js';

export const CORES = globalThis.navigator?.hardwareConcurrency ?? 1;

/** Only a page can decode an SVG. */
export const WORKERS_MAKE_PNGS: boolean = false;

export const spawn: Spawn = (hear, crash) => {
  // The address is the built file's. Bundlers look for exactly this form.
  const worker = new Worker(new URL('../../worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => hear(data as never);
  worker.onerror = ({ message }) => crash(new Error(message || 'a worker could not start'));
  return {
    post: (message) => worker.postMessage(message),
    hold: () => undefined,
    end: () => worker.terminate(),
  };
};
