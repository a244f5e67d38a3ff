import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { phraseOf } from '../../board/errors.js';
import { PAPER_NAMES } from '../../draw/paper.js';
import { t } from '../shell/phrases.js';
import { preference } from '../shell/preferences.js';
import { Button, Field, Select } from '../ui/controls.js';
import { say } from './messages.js';

export const paper = preference('paper', v.picklist(PAPER_NAMES), 'a4');

export const fontFile = signal<File>();

export async function chosenFont(): Promise<Uint8Array | undefined> {
  return fontFile.value && new Uint8Array(await fontFile.value.arrayBuffer());
}

function paperName(size: string): string {
  const [, width, height] = /^(.+)x(.+)in$/.exec(size) ?? [];
  if (width) return t(say.inches(width, height));
  return size === 'letter' ? t(say.letter) : size.toUpperCase().replace('-', ' ');
}

interface PaperProps<Size> {
  readonly papers: readonly Size[];
  /** The name of a last choice, for a size that is not listed. Its value is `undefined`. */
  readonly other?: string;
  readonly value?: Size;
  readonly onChange: (size?: Size) => void;
}

export function PaperSelect<Size extends string>(props: PaperProps<Size>): JSX.Element {
  const { papers, other, value, onChange } = props;
  const options = [
    ...papers.map((size) => ({ value: size, text: paperName(size) })),
    ...(other ? [{ value: undefined, text: other }] : []),
  ];
  return <Select label={t(say.paper)} value={value} options={options} onChange={onChange} />;
}

/** The paper of a single picture. A booklet starts from it. */
export function PaperChoice(): JSX.Element {
  return (
    <PaperSelect
      papers={PAPER_NAMES}
      value={paper.value}
      onChange={(to = 'a4') => (paper.value = to)}
    />
  );
}

/** Why printing failed, if it did, and under that the font, which is the usual remedy. */
export function FontField({ error }: { error: unknown }): JSX.Element {
  const file = fontFile.value;
  return (
    <>
      {error !== undefined && (
        <p role="alert" class="bad lines">
          {t(phraseOf(error))}
        </p>
      )}
      {file ? (
        <div class="row spread">
          <p class="lines">{file.name}</p>
          <Button
            kind="quiet"
            icon="close"
            label={t(say.builtIn)}
            onClick={() => (fontFile.value = undefined)}
          />
        </div>
      ) : (
        <Field label={t(say.font)}>
          <input
            type="file"
            accept=".ttf,.otf,.ttc,.woff"
            onChange={(event) => (fontFile.value = event.currentTarget.files?.[0])}
          />
        </Field>
      )}
    </>
  );
}
