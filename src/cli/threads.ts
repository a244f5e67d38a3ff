import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { messageOf, ShadewrightError } from '../board/errors.js';
import { packagePath } from './files.js';
import type { TaskName } from './tasks.js';
import type { Chunk, ChunkEnd } from './worker.js';

/** A chunk should take about this long: enough to hide its hand-over, too little to be felt. */
const CHUNK_MS = 25;
const MAX_CHUNK = 256;
/** V8 would let each thread's nursery grow to three times this, for no gain here. */
const NURSERY_MB = 16;

export type Source<Item> = Iterable<Item> | AsyncIterable<Item>;

/** A chunk at work. Its outputs end, with or without a failure, when it does. */
interface Started {
  readonly outputs: Readable;
  readonly end: Promise<ChunkEnd>;
}

/**
 * Runs a task on worker threads, a chunk of inputs at a time. Yields the outputs in order, each as
 * soon as it and those before it are made, however long the rest of its chunk takes.
 */
export async function* onThreads(
  name: TaskName,
  inputs: Source<unknown>,
  jobs: number,
): AsyncGenerator<unknown[]> {
  const pool = new Piscina<Chunk, ChunkEnd>({
    filename: packagePath('dist/cli/worker.cjs'),
    minThreads: jobs,
    maxThreads: jobs,
    resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
  });
  // A thread that dies while idle is replaced; one that dies at work rejects its chunk.
  pool.on('error', () => undefined);
  let size = 1;
  const run = (chunk: unknown[]): Started => {
    const started = start(pool, name, chunk);
    void started.end.then(({ ms }) => {
      const fitting = Math.floor((chunk.length * CHUNK_MS) / (ms + 1));
      size = Math.max(1, Math.min(fitting, size + 8, 2 * size, MAX_CHUNK));
    });
    return started;
  };
  const waiting = Readable.from(inputs, { highWaterMark: 2 * MAX_CHUNK });
  const chunks: AsyncIterable<Started> = Readable.from(
    groupsOf(waiting, () => size),
    { highWaterMark: 1 },
  ).map(run, { concurrency: 4 * jobs });
  try {
    for await (const { outputs, end } of chunks) {
      for await (const group of groupsOf(outputs, () => MAX_CHUNK)) yield group;
      const { failure } = await end;
      if (failure?.code) throw new ShadewrightError(failure.code, failure.message);
      if (failure) throw new Error(failure.message);
    }
  } finally {
    await pool.destroy();
  }
}

function start(pool: Piscina<Chunk, ChunkEnd>, name: TaskName, inputs: unknown[]): Started {
  const { port1: receiver, port2: port } = new MessageChannel();
  const outputs = new Readable({ objectMode: true, read: () => undefined });
  receiver.on('message', (output) => outputs.push(output));
  const end = pool
    .run({ name, inputs, port }, { transferList: [port] })
    .catch((error: unknown) => ({
      ms: 0,
      failure: { message: `a worker thread stopped: ${messageOf(error)}` },
    }))
    .finally(() => {
      // The end comes by another channel, and may overtake the last outputs.
      for (let late; (late = receiveMessageOnPort(receiver));) outputs.push(late.message);
      receiver.close();
      outputs.push(null);
    });
  return { outputs, end };
}

/** Groups only the items that have arrived, so that none waits for a slow one. */
async function* groupsOf(items: Readable, size: () => number): AsyncGenerator<unknown[]> {
  for await (const first of items) {
    // One turn of the event loop lets the queue fill.
    if (items.readableLength < size() - 1) await nextTurn();
    const group: unknown[] = [first];
    while (group.length < size() && items.readableLength > 0) group.push(items.read());
    yield group;
  }
}
