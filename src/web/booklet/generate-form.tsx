import { useSignal } from '@preact/signals';
import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { messageOf } from '../../board/errors.js';
import { DIFFICULTY_NAMES } from '../../explain/difficulty.js';
import type { GenerateProgress as Making } from '../../generate/generate.js';
import { isWithinReach } from '../../generate/reach.js';
import {
  DEFAULT_DIFFICULTY,
  ORDERABLE_DIFFICULTIES,
  randomSeed,
  SIDE_RANGE,
} from '../../generate/request.js';
import { Run } from '../../generate/run.js';
import { GENRES } from '../../genres/all.js';
import { maker } from '../play/making.js';
import { t } from '../shell/phrases.js';
import { Button, Choice } from '../ui/controls.js';
import { GenreChoice } from '../ui/genre-choice.js';
import { NumberField, SizeFields } from '../ui/number-field.js';
import { addToBooklet } from './contents.js';
import { Progress } from './progress.js';

const MOST_AT_ONCE = 100;

const SAY = {
  difficulty: { en: 'Difficulty', ja: '難易度' },
  count: { en: 'How many', ja: '問題数' },
  make: { en: 'Generate', ja: '生成する' },
};

export function GenerateForm(): JSX.Element {
  const genre = useSignal(GENRES[0].id);
  const size = useSignal({ width: 10, height: 10 });
  const difficulty = useSignal(DEFAULT_DIFFICULTY);
  const count = useSignal(4);
  const progress = useSignal<{ done: number; total: number }>();
  const error = useSignal<string>();
  useEffect(() => () => maker.cancel(), []);

  const generate = async (event: Event): Promise<void> => {
    event.preventDefault();
    const seed = randomSeed();
    const request = { genre: genre.value, ...size.value, difficulty: difficulty.value, seed };
    const total = count.value;
    error.value = undefined;
    try {
      const run = new Run(request, total);
      for (const next of run.requests()) {
        progress.value = { done: run.made, total };
        const report = proxy(({ done }: Making) => {
          if (progress.value) progress.value = { done: run.made + Math.min(done, 0.99), total };
        });
        const made = await maker.run((api) => api.make(next, report));
        if (!made) break;
        if (run.admit(made.puzzle)) addToBooklet([made.puzzle]);
      }
    } catch (cause) {
      error.value = messageOf(cause);
    }
    progress.value = undefined;
  };
  const reachable = (grade: string): boolean => isWithinReach(genre.value, size.value, grade);
  return (
    <form class="stack" onSubmit={generate}>
      <GenreChoice genre={genre} />
      <div class="booklet-numbers">
        <SizeFields size={size.value} {...SIDE_RANGE} onChange={(to) => (size.value = to)} />
        <NumberField
          label={t(SAY.count)}
          value={count.value}
          min={1}
          max={MOST_AT_ONCE}
          onChange={(to) => (count.value = to)}
        />
      </div>
      <Choice
        label={t(SAY.difficulty)}
        value={difficulty.value}
        options={ORDERABLE_DIFFICULTIES.map((value) => ({
          value,
          text: t(DIFFICULTY_NAMES[value]),
          disabled: !reachable(value),
        }))}
        onChange={(value) => (difficulty.value = value)}
      />
      {error.value && (
        <p role="alert" class="bad">
          {error.value}
        </p>
      )}
      {progress.value ? (
        <Progress label={t(SAY.make)} {...progress.value} onCancel={() => maker.cancel()} />
      ) : (
        <Button icon="plus" disabled={!reachable(difficulty.value)}>
          {t(SAY.make)}
        </Button>
      )}
    </form>
  );
}
