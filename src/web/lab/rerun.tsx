import { useSignal, type Signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { messageOf } from '../../board/errors.js';
import type { Phrase } from '../../board/language.js';
import { Background } from '../shell/background.js';
import { t } from '../shell/phrases.js';
import { Button, Field } from '../ui/controls.js';
import type { Lab, Results } from './worker.js';

const MOST_SAMPLES = 1000;

const SAY = {
  samples: { en: 'Boards a row', ja: '1行あたりの盤面数' },
  seed: { en: 'Seed', ja: 'シード' },
  run: { en: 'Measure again', ja: '測り直す' },
  stop: { en: 'Stop', ja: '中止' },
  back: { en: 'Show the full run', ja: '全体の結果に戻す' },
  measuring: { en: 'Measuring…', ja: '測定中…' },
  stored: {
    en: 'Showing the full run that comes with the app.',
    ja: 'アプリ同梱の全体の結果です。',
  },
  own: { en: 'Showing your run, measured on this device.', ja: 'この端末で測った結果です。' },
  failed: (cause: string): Phrase => ({
    en: `The run failed: ${cause}`,
    ja: `測定に失敗しました：${cause}`,
  }),
};

const lab = new Background<Lab>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

interface RerunProps {
  readonly study: string;
  readonly genre: string;
  /** Set to the user's own run, and cleared to go back to the stored one. */
  readonly results: Signal<Results | undefined>;
}

export function Rerun({ study, genre, results }: RerunProps): JSX.Element {
  const samples = useSignal('10');
  const seed = useSignal('2');
  const done = useSignal(0);
  const failure = useSignal<Phrase>();
  useEffect(() => () => lab.cancel(), []);

  async function run(event: Event): Promise<void> {
    event.preventDefault();
    done.value = 0;
    failure.value = undefined;
    const options = { samples: Number(samples.value), seed: seed.value };
    const report = proxy((share: number) => void (done.value = share));
    try {
      const measured = await lab.run((api) => api.rerun(study, genre, options, report));
      results.value = measured ?? results.value;
    } catch (error) {
      failure.value = SAY.failed(messageOf(error));
    }
  }

  const busy = lab.busy.value;
  const status = failure.value ?? (busy ? SAY.measuring : results.value ? SAY.own : SAY.stored);
  return (
    <form class="card stack rerun" onSubmit={run}>
      <div class="row">
        <Field label={t(SAY.samples)}>
          <input
            type="number"
            required
            min={1}
            max={MOST_SAMPLES}
            value={samples.value}
            onInput={(event) => (samples.value = event.currentTarget.value)}
          />
        </Field>
        <Field label={t(SAY.seed)}>
          <input value={seed.value} onInput={(event) => (seed.value = event.currentTarget.value)} />
        </Field>
        <Button kind="primary">{t(SAY.run)}</Button>
        {busy && <Button onClick={() => lab.cancel()}>{t(SAY.stop)}</Button>}
        {!busy && results.value && (
          <Button onClick={() => (results.value = undefined)}>{t(SAY.back)}</Button>
        )}
      </div>
      {busy && <progress aria-label={t(SAY.measuring)} value={done.value} />}
      <p role="status" class={failure.value ? 'bad small' : 'muted small'}>
        {t(status)}
      </p>
    </form>
  );
}
