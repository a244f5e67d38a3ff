import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { DIFFICULTY_NAMES } from '../../explain/difficulty.js';
import { isWithinReach, loadBank } from '../../generate/bank.js';
import {
  DEFAULT_DIFFICULTY,
  ORDERABLE_DIFFICULTIES,
  randomSeed,
  SIDE_RANGE,
} from '../../generate/request.js';
import { useAwaited } from '../shell/awaited.js';
import { likelyGenre } from '../shell/opening.js';
import { t } from '../shell/phrases.js';
import { Button, Choice } from '../ui/controls.js';
import { GenrePicker } from '../ui/genre-choice.js';
import { NumberField, SizeFields } from '../ui/number-field.js';
import { generate, generating, stopGenerating } from './generating.js';
import { say } from './messages.js';
import { Progress } from './progress.js';

const MOST_AT_ONCE = 100;

// Kept while the user is on another screen, as the work that they asked for is.
const picked = signal<string>();
const size = signal({ width: 10, height: 10 });
const difficulty = signal(DEFAULT_DIFFICULTY);
const count = signal(4);

export function GenerateForm(): JSX.Element {
  const genre = picked.value ?? likelyGenre();
  useAwaited(() => loadBank(genre), genre);
  const submit = (event: Event): void => {
    event.preventDefault();
    const request = { genre, ...size.value, difficulty: difficulty.value };
    if (!generating.value) void generate({ ...request, seed: randomSeed() }, count.value);
  };
  const reachable = (grade: string): boolean => isWithinReach(genre, size.value, grade);
  return (
    <form class="stack" onSubmit={submit}>
      <GenrePicker current={genre} onPick={(id) => (picked.value = id)} />
      <div class="booklet-numbers">
        <SizeFields size={size.value} {...SIDE_RANGE} onChange={(to) => (size.value = to)} />
        <NumberField
          label={t(say.howMany)}
          value={count.value}
          min={1}
          max={MOST_AT_ONCE}
          onChange={(to) => (count.value = to)}
        />
      </div>
      <Choice
        label={t(say.difficulty)}
        value={difficulty.value}
        options={ORDERABLE_DIFFICULTIES.map((value) => ({
          value,
          text: t(DIFFICULTY_NAMES[value]),
          disabled: !reachable(value),
        }))}
        onChange={(value) => (difficulty.value = value)}
      />
      {generating.value ? (
        <Progress label={t(say.generate)} {...generating.value} onCancel={stopGenerating} />
      ) : (
        <Button icon="plus" disabled={!reachable(difficulty.value)}>
          {t(say.generate)}
        </Button>
      )}
    </form>
  );
}
