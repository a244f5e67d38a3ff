import { spawn } from '#host/spawn.js';
import { say } from '../api/messages.js';
import { ShadewrightError } from '../board/errors.js';
import type { Call, Reply } from './protocol.js';

/** A call as its caller holds it. */
export interface Job extends Pick<Call, 'name' | 'args'> {
  readonly options: Readonly<Record<string, unknown>>;
  readonly signal?: AbortSignal;
}

export function cancellation(signal?: AbortSignal): ShadewrightError {
  const error = new ShadewrightError('cancelled', say.cancelled);
  return signal?.aborted ? Object.assign(error, { cause: signal.reason }) : error;
}

/** A worker that does one job at a time. It is ended to cancel one, so a job need not poll. */
export class Thread {
  ended = false;
  private hear?: (reply: Reply) => void;
  private fail?: (error: unknown) => void;
  private readonly worker = spawn(
    (reply) => this.hear?.(reply),
    (error) => this.end(error),
  );

  async run(job: Job): Promise<unknown> {
    const { signal } = job;
    const abort = (): void => this.end(cancellation(signal));
    if (signal?.aborted) throw cancellation(signal);
    signal?.addEventListener('abort', abort);
    this.worker.hold(true);
    try {
      return await new Promise((resolve, reject) => {
        this.fail = reject;
        this.hear = (reply) => {
          if (reply.kind === 'result') resolve(reply.value);
          else if (reply.kind === 'callback') this.relay(job.options[reply.name], reply.args);
          else if (reply.kind === 'fault') reject(reply.error);
          else reject(new ShadewrightError(reply.code, reply.phrase));
        };
        this.send(job);
      });
    } finally {
      signal?.removeEventListener('abort', abort);
      this.hear = this.fail = undefined;
      this.worker.hold(false);
    }
  }

  /** Any job under way fails with `error`. */
  end(error?: unknown): void {
    this.ended = true;
    this.hear = undefined;
    this.worker.end();
    this.fail?.(error);
  }

  private send({ name, args, options }: Job): void {
    const callbacks = Object.keys(options).filter((key) => typeof options[key] === 'function');
    const data = Object.entries(options).filter(([key]) => !callbacks.includes(key));
    try {
      this.worker.post({ name, args, options: Object.fromEntries(data), callbacks } satisfies Call);
    } catch {
      throw new ShadewrightError('bad-input', say.notPlainData);
    }
  }

  private relay(callback: unknown, args: readonly unknown[]): void {
    try {
      if ((callback as (...args: unknown[]) => unknown)(...args) === false)
        this.end(cancellation());
    } catch (error) {
      this.end(error);
    }
  }
}
