import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { messageOf, ShadewrightError } from '../board/errors.js';
import { packagePath } from './files.js';
import type { TaskName } from './tasks.js';
import type { Chunk, ChunkResult } from './worker.js';

/** A chunk should take about this long: enough to hide a message's cost, too little to be felt. */
const CHUNK_MS = 25;
const MAX_CHUNK = 256;
/** V8 would let each thread's nursery grow to three times this, for no gain here. */
const NURSERY_MB = 16;

export type Source<Item> = Iterable<Item> | AsyncIterable<Item>;

/** Runs a task on worker threads, a chunk of inputs at a time, and yields each chunk's results in order. */
export async function* onThreads(
  name: TaskName,
  inputs: Source<unknown>,
  jobs: number,
): AsyncGenerator<unknown[]> {
  const pool = new Piscina<Chunk, ChunkResult>({
    filename: packagePath('dist/cli/worker.cjs'),
    minThreads: jobs,
    maxThreads: jobs,
    resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
  });
  // A thread that dies while idle is replaced; one that dies at work rejects its chunk.
  pool.on('error', () => undefined);
  let size = 1;
  const run = async (chunk: unknown[]): Promise<ChunkResult> => {
    const result = await pool.run({ name, inputs: chunk }).catch((error: unknown) => {
      throw new Error(`a worker thread stopped: ${messageOf(error)}`);
    });
    const fitting = Math.floor((chunk.length * CHUNK_MS) / (result.ms + 1));
    size = Math.max(1, Math.min(fitting, size + 8, 2 * size, MAX_CHUNK));
    return result;
  };
  const results: AsyncIterable<ChunkResult> = Readable.from(
    chunksOf(inputs, () => size),
    { highWaterMark: 1 },
  ).map(run, {
    concurrency: 4 * jobs,
  });
  try {
    for await (const { outputs, failure } of results) {
      yield outputs;
      if (failure?.code) throw new ShadewrightError(failure.code, failure.message);
      if (failure) throw new Error(failure.message);
    }
  } finally {
    await pool.destroy();
  }
}

/** Groups only the inputs that have arrived, so a slow pipe still gets prompt answers. */
async function* chunksOf(inputs: Source<unknown>, size: () => number): AsyncGenerator<unknown[]> {
  const waiting = Readable.from(inputs, { highWaterMark: 2 * MAX_CHUNK });
  for await (const first of waiting) {
    // One turn of the event loop lets the queue fill.
    if (waiting.readableLength < size() - 1) await nextTurn();
    const chunk: unknown[] = [first];
    while (chunk.length < size() && waiting.readableLength > 0) chunk.push(waiting.read());
    yield chunk;
  }
}
