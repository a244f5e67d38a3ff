import { CORES } from '#host/spawn.js';
import { say } from '../api/messages.js';
import { optionsOf } from '../api/options.js';
import { refuseOption } from '../board/errors.js';
import { cancellation, Thread, type Job } from './thread.js';

export interface Abortable {
  /** Stops the call at once, wherever it has got to. It then rejects with the code `cancelled`. */
  readonly signal?: AbortSignal;
}

/** Two even on one core, so that one endless call does not hold up every other. */
const MOST_THREADS = Math.max(2, CORES);

const idle: Thread[] = [];
/** The calls that wait for a thread, oldest first. */
const waiting = new Set<() => void>();
let running = 0;

function jobOf(name: string, args: unknown[], given?: Abortable): Job {
  const { signal, ...options } = optionsOf(given);
  if (signal !== undefined && !(signal instanceof AbortSignal)) refuseOption(say.notASignal);
  if (signal?.aborted) throw cancellation(signal);
  return { name, args, options, signal };
}

/** Resolves when a call that has ended hands over its place. */
function turn(signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const leave = (): void => {
      waiting.delete(enter);
      reject(cancellation(signal));
    };
    const enter = (): void => {
      waiting.delete(enter);
      signal?.removeEventListener('abort', leave);
      resolve();
    };
    waiting.add(enter);
    signal?.addEventListener('abort', leave, { once: true });
  });
}

/** Runs one of the library's functions on a thread of the pool. */
export async function call<Result>(
  name: string,
  args: unknown[],
  options?: Abortable,
): Promise<Result> {
  const job = jobOf(name, args, options);
  if (running < MOST_THREADS) running++;
  else await turn(job.signal);
  let thread: Thread | undefined;
  try {
    do thread = idle.pop() ?? new Thread();
    while (thread.ended);
    return (await thread.run(job)) as Result;
  } finally {
    if (thread && !thread.ended) idle.push(thread);
    const [next] = waiting;
    if (next) next();
    else running--;
  }
}

/**
 * Draws from one of the library's iterators. It has a thread of its own: were it to hold one of the
 * pool's, the calls in a loop over it could wait for ever.
 */
export async function* iterate<Item>(
  name: string,
  args: unknown[],
  options?: Abortable,
): AsyncGenerator<Item, void> {
  const job = jobOf(name, args, options);
  const thread = new Thread();
  try {
    await thread.run(job);
    for (;;) {
      const step = (await thread.run({ ...job, name: 'next', args: [] })) as IteratorResult<Item>;
      if (step.done) return;
      yield step.value;
    }
  } finally {
    thread.end();
  }
}
