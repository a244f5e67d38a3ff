import { messageOf, ShadewrightError, type ErrorCode } from '../board/errors.js';
import { loadTask, type TaskName } from './tasks.js';

export interface Chunk {
  readonly name: TaskName;
  readonly inputs: readonly unknown[];
}

export interface ChunkResult {
  readonly outputs: unknown[];
  readonly ms: number;
  /** What stopped the chunk early. An error's class does not cross between threads. */
  readonly failure?: { readonly code?: ErrorCode; readonly message: string };
}

export default async function runChunk({ name, inputs }: Chunk): Promise<ChunkResult> {
  const task = await loadTask(name);
  const started = performance.now();
  const outputs: unknown[] = [];
  let failure: ChunkResult['failure'];
  try {
    for (const input of inputs) outputs.push(await task(input));
  } catch (error) {
    const code = error instanceof ShadewrightError ? error.code : undefined;
    failure = { code, message: messageOf(error) };
  }
  return { outputs, ms: performance.now() - started, failure };
}
