import type { MessagePort } from 'node:worker_threads';
import { messageOf, ShadewrightError, type ErrorCode } from '../board/errors.js';
import { loadTask, type TaskName } from './tasks.js';

export interface Chunk {
  readonly name: TaskName;
  readonly inputs: readonly unknown[];
  /** Takes each output as it is made, since the next input may never finish. */
  readonly port: MessagePort;
}

export interface ChunkEnd {
  readonly ms: number;
  /** What stopped the chunk early. An error's class does not cross between threads. */
  readonly failure?: { readonly code?: ErrorCode; readonly message: string };
}

export default async function runChunk({ name, inputs, port }: Chunk): Promise<ChunkEnd> {
  const task = await loadTask(name);
  const started = performance.now();
  let failure: ChunkEnd['failure'];
  try {
    for (const input of inputs) port.postMessage(await task(input));
  } catch (error) {
    const code = error instanceof ShadewrightError ? error.code : undefined;
    failure = { code, message: messageOf(error) };
  }
  return { ms: performance.now() - started, failure };
}
