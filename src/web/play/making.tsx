import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { messageOf } from '../../board/errors.js';
import type { Phrase } from '../../board/language.js';
import type { GenerateProgress } from '../../generate/generate.js';
import type { Request } from '../../generate/request.js';
import { Background } from '../shell/background.js';
import { notify } from '../shell/notices.js';
import { openPuzzle } from '../shell/opening.js';
import { t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import type { Maker } from './maker.js';

const SAY = {
  title: { en: 'Making your puzzle', ja: 'パズルを作っています' },
  repair: { en: 'Shaping an answer', ja: '答えを整えています' },
  thin: { en: 'Taking away spare clues', ja: '余分なヒントを減らしています' },
  prove: { en: 'Proving that it has one answer', ja: '答えが1つであることを確かめています' },
  cancel: { en: 'Cancel', ja: 'キャンセル' },
  draft: (number: number): Phrase => ({ en: `Draft ${number}`, ja: `${number}案目` }),
  failed: (cause: string): Phrase => ({
    en: `No puzzle was made: ${cause}.`,
    ja: `パズルを作れませんでした。大きさか難易度を変えてみてください（${cause}）`,
  }),
};

export const maker = new Background<Maker>(
  () => new Worker(new URL('./maker.ts', import.meta.url), { type: 'module' }),
);
const progress = signal<GenerateProgress>();

/** Makes a puzzle in a worker and opens it. `Making` shows how far it has got. */
export async function makePuzzle(request: Request, daily?: string): Promise<void> {
  progress.value = undefined;
  try {
    const report = proxy((now: GenerateProgress) => void (progress.value = now));
    const made = await maker.run((api) => api.make(request, report));
    if (made) openPuzzle(made.puzzle, { difficulty: request.difficulty, daily });
  } catch (error) {
    notify(SAY.failed(messageOf(error)), 'problem');
  }
}

export function Making(): JSX.Element | null {
  if (!maker.busy.value) return null;
  const { stage = 'repair', done = 0, attempt = 1 } = progress.value ?? {};
  return (
    <Dialog title={t(SAY.title)} onClose={() => maker.cancel()}>
      <progress aria-label={t(SAY.title)} value={done} />
      <div class="row spread">
        <p class="muted">
          {t(SAY.draft(attempt))} · {t(SAY[stage])}
        </p>
        <Button onClick={() => maker.cancel()}>{t(SAY.cancel)}</Button>
      </div>
    </Dialog>
  );
}
