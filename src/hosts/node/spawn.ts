import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Spawn } from '../host.js';

export const CORES = availableParallelism();

export const WORKERS_MAKE_PNGS: boolean = true;

export const spawn: Spawn = (hear, crash) => {
  // The address is the built file's. Some of the program's own flags would stop a worker starting.
  const worker = new Worker(new URL('../../worker.js', import.meta.url), { execArgv: [] });
  worker.on('message', (message) => hear(message as never)).on('error', crash);
  worker.on('exit', (code) => crash(new Error(`a worker thread exited with code ${code}`)));
  return {
    post: (message) => worker.postMessage(message),
    hold: (held) => (held ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
};
