import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../board/geometry.js';
import { t } from '../shell/phrases.js';
import { Field } from './controls.js';
import { say } from './messages.js';

interface Range {
  readonly min: number;
  readonly max: number;
}

interface NumberProps extends Range {
  readonly label: string;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** A whole number, taken once it is typed in full. One out of range is refused, in words. */
export function NumberField({ label, value, min, max, onChange }: NumberProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const refused = useSignal(false);
  // Not a `value` prop, which any render would write over what is being typed.
  useLayoutEffect(() => {
    if (input.current) input.current.valueAsNumber = value;
    refused.value = false;
  }, [value]);
  const take = (field: HTMLInputElement): void => {
    refused.value = !field.validity.valid;
    if (!refused.value) onChange(field.valueAsNumber);
    // In a form the number stays, to stop the form from going ahead with the old one.
    else if (!field.form) field.valueAsNumber = value;
  };
  return (
    <div class="stack tight">
      <Field label={label}>
        <input
          ref={input}
          type="number"
          inputMode="numeric"
          required
          min={min}
          max={max}
          onChange={({ currentTarget }) => take(currentTarget)}
        />
      </Field>
      {refused.value && (
        <p class="bad small" role="alert">
          {t(say.outOfRange(min, max))}
        </p>
      )}
    </div>
  );
}

interface SizeProps extends Range {
  readonly size: Size;
  readonly onChange: (size: Size) => void;
}

export function SizeFields({
  size: { width, height },
  onChange,
  ...range
}: SizeProps): JSX.Element {
  const size = { width, height };
  return (
    <div class="pair">
      {(['width', 'height'] as const).map((side) => (
        <NumberField
          key={side}
          label={t(say[side])}
          value={size[side]}
          onChange={(value) => onChange({ ...size, [side]: value })}
          {...range}
        />
      ))}
    </div>
  );
}
