import { Background } from '../shell/background.js';
import type { Solver } from './solver.js';

export function startSolver(): Background<Solver> {
  return new Background(
    () => new Worker(new URL('./solver.ts', import.meta.url), { type: 'module' }),
  );
}
