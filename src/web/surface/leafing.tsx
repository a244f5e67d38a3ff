import type { JSX } from 'preact';
import { t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';

const SAY = {
  step: { en: 'Step', ja: '手順' },
  previous: { en: 'Previous step', ja: '前の手順' },
  next: { en: 'Next step', ja: '次の手順' },
};

interface LeafingProps {
  readonly index: number;
  readonly count: number;
  readonly onTurn: (index: number) => void;
}

/** Turns through the steps of a path, and stops at its ends. */
export function Leafing({ index, count, onTurn }: LeafingProps): JSX.Element {
  return (
    <div class="leafing" data-repeats>
      <Button icon="back" label={t(SAY.previous)} onClick={() => index > 0 && onTurn(index - 1)} />
      <input
        type="range"
        aria-label={t(SAY.step)}
        min={1}
        max={count}
        value={index + 1}
        onInput={(event) => onTurn(event.currentTarget.valueAsNumber - 1)}
      />
      <span class="muted small">
        {index + 1}/{count}
      </span>
      <Button
        icon="forward"
        label={t(SAY.next)}
        onClick={() => index + 1 < count && onTurn(index + 1)}
      />
    </div>
  );
}
