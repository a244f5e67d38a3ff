import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../board/geometry.js';
import { t } from '../shell/phrases.js';
import { Field } from './controls.js';

const SAY = {
  width: { en: 'Columns', ja: '横' },
  height: { en: 'Rows', ja: '縦' },
};

interface Range {
  readonly min: number;
  readonly max: number;
}

interface NumberProps extends Range {
  readonly label: string;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** A whole number, taken once it is typed in full. The browser says why one is out of range. */
export function NumberField({ label, value, min, max, onChange }: NumberProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  // Not a `value` prop, which any render would write over what is being typed.
  useLayoutEffect(() => {
    if (input.current) input.current.valueAsNumber = value;
  }, [value]);
  return (
    <Field label={label}>
      <input
        ref={input}
        type="number"
        inputMode="numeric"
        required
        min={min}
        max={max}
        onChange={({ currentTarget }) =>
          currentTarget.reportValidity() && onChange(currentTarget.valueAsNumber)
        }
      />
    </Field>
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
          label={t(SAY[side])}
          value={size[side]}
          onChange={(value) => onChange({ ...size, [side]: value })}
          {...range}
        />
      ))}
    </div>
  );
}
