import { Background } from '../shell/background.js';
import type { Trainer } from './worker.js';

export function startTrainer(): Background<Trainer> {
  return new Background(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
}
