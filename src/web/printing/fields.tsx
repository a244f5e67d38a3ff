import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { messageOf } from '../../board/errors.js';
import { PAPER_NAMES } from '../../draw/paper.js';
import { t } from '../shell/phrases.js';
import { preference } from '../shell/preferences.js';
import { Button, Choice, Field } from '../ui/controls.js';

const SAY = {
  paper: { en: 'Paper', ja: '用紙' },
  a4: { en: 'A4', ja: 'A4' },
  letter: { en: 'Letter', ja: 'レター' },
  font: {
    en: 'Font file (optional, for rare letters)',
    ja: 'フォントファイル（任意・内蔵フォントにない文字用）',
  },
  builtIn: { en: 'Use the built-in font', ja: '内蔵フォントに戻す' },
};

export const paper = preference('paper', v.picklist(PAPER_NAMES), 'a4');

const fontFile = signal<File>();

export async function chosenFont(): Promise<Uint8Array | undefined> {
  return fontFile.value && new Uint8Array(await fontFile.value.arrayBuffer());
}

export function PaperChoice(): JSX.Element {
  return (
    <Choice
      label={t(SAY.paper)}
      value={paper.value}
      options={PAPER_NAMES.map((value) => ({ value, text: t(SAY[value]) }))}
      onChange={(value) => (paper.value = value)}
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
          {messageOf(error)}
        </p>
      )}
      {file ? (
        <div class="row spread">
          <p class="lines">{file.name}</p>
          <Button
            kind="quiet"
            icon="close"
            label={t(SAY.builtIn)}
            onClick={() => (fontFile.value = undefined)}
          />
        </div>
      ) : (
        <Field label={t(SAY.font)}>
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
