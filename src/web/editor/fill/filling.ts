import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import { useLayoutEffect } from 'preact/hooks';
import { phraseOf } from '../../../board/errors.js';
import type { Phrase } from '../../../board/language.js';
import type { Filling } from '../../../generate/fill.js';
import { randomSeed, type OrderableDifficulty } from '../../../generate/request.js';
import { fillRequestOf, filledIn } from '../../../set/fill.js';
import { symmetryOf } from '../../../set/draft.js';
import { newWorker } from '../background.js';
import { editor, logicOf } from '../state.js';
import { say } from './messages.js';

export const filler = newWorker();

/** With none, any will do. */
export const difficulty = signal<OrderableDifficulty>();
export const progress = signal(0);
/** Why the last try gave nothing, and the cells at fault. */
export const failure = signal<{ text: Phrase; cells: readonly number[] }>();
/** The puzzles that were made, as `logicOf` gives them. */
export const made = new Set<string>();

export async function fill(): Promise<void> {
  progress.value = 0;
  failure.value = undefined;
  const request = {
    ...fillRequestOf(editor.draft.value),
    difficulty: difficulty.value,
    seed: randomSeed(),
  };
  const report = proxy((now: number) => void (progress.value = now));
  try {
    const result = await filler.run<Filling>((api) => api.fill(request, report));
    if (result?.status === 'made') {
      const next = filledIn(editor.draft.value, result.puzzle);
      made.add(logicOf(next.puzzle));
      editor.update(next);
    } else failure.value = result && { text: say.failed(result.text), cells: result.cells };
  } catch (error) {
    failure.value = { text: say.failed(phraseOf(error)), cells: [] };
  }
}

/** Any edit outdates a try, whether it is under way or has failed. */
export function useFilling(): void {
  const draft = editor.draft.value;
  useLayoutEffect(
    () => () => {
      filler.cancel();
      failure.value = undefined;
    },
    [editor.id.value, logicOf(draft.puzzle), JSON.stringify(draft.plan), symmetryOf(draft)],
  );
}
