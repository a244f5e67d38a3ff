import { loadTask, type TaskInput, type TaskName, type TaskOutput } from './tasks.js';
import type { Source } from './threads.js';

/**
 * Runs a task on each input and yields the results in the inputs' order. Inputs are drawn only a
 * little ahead, so they may be endless. One job runs on this thread.
 */
export async function* runOrdered<Name extends TaskName>(
  name: Name,
  inputs: Source<TaskInput<Name>>,
  jobs: number,
): AsyncGenerator<TaskOutput<Name>> {
  for await (const outputs of runInGroups(name, inputs, jobs)) yield* outputs;
}

/** Like `runOrdered`, but yields together the results that are ready together. */
export async function* runInGroups<Name extends TaskName>(
  name: Name,
  inputs: Source<TaskInput<Name>>,
  jobs: number,
): AsyncGenerator<TaskOutput<Name>[]> {
  if (jobs > 1) {
    const { onThreads } = await import('./threads.js');
    yield* onThreads(name, inputs, jobs) as AsyncGenerator<TaskOutput<Name>[]>;
    return;
  }
  const task = await loadTask(name);
  for await (const input of inputs) yield [(await task(input)) as TaskOutput<Name>];
}
