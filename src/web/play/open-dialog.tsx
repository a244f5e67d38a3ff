import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { GENRES } from '../../genres/index.js';
import { t } from '../shell/phrases.js';
import { Button, Field } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { needsGenre, openText, textOf, unreadable } from './reading.js';

const SAY = {
  title: { en: 'Open a puzzle', ja: 'パズルを開く' },
  text: { en: 'Link or text', ja: 'リンクまたはテキスト' },
  formats: {
    en: 'puzz.link and Penpa+ links, pzprv3, text grids, CSV and JSON. You can also paste or drop one straight onto the board.',
    ja: 'puzz.linkやPenpa+のリンク、pzprv3、テキスト、CSV、JSONに対応しています。盤面に直接貼り付けたりドロップしたりもできます。',
  },
  file: { en: 'Choose a file', ja: 'ファイルを選ぶ' },
  open: { en: 'Open', ja: '開く' },
  which: {
    en: 'This grid does not name its genre. Which is it?',
    ja: 'パズルの種類が書かれていません。どれですか？',
  },
};

/** Text to start from, and why it could not be opened as it stood. */
export interface Attempt {
  readonly text: string;
  readonly error?: unknown;
}

export function OpenDialog({
  start,
  onClose,
}: {
  start: Attempt;
  onClose: () => void;
}): JSX.Element {
  const text = useSignal(start.text);
  const error = useSignal(start.error);
  const open = async (genre?: string, file?: File): Promise<void> => {
    try {
      if (file) text.value = await textOf(file);
      await openText(text.value, genre);
      onClose();
    } catch (cause) {
      error.value = cause;
    }
  };
  return (
    <Dialog title={t(SAY.title)} onClose={onClose}>
      <Field label={t(SAY.text)}>
        <textarea
          rows={4}
          autofocus
          spellcheck={false}
          autocapitalize="off"
          placeholder="https://puzz.link/p?…"
          value={text.value}
          onInput={(event) => {
            text.value = event.currentTarget.value;
            error.value = undefined;
          }}
        />
      </Field>
      {error.value === undefined ? (
        <p class="muted small">{t(SAY.formats)}</p>
      ) : needsGenre(error.value) ? (
        <>
          <p role="alert">{t(SAY.which)}</p>
          <div class="row">
            {GENRES.map(({ id, wording }) => (
              <Button key={id} onClick={() => open(id)}>
                {t(wording.name)}
              </Button>
            ))}
          </div>
        </>
      ) : (
        <p role="alert" class="bad">
          {t(unreadable(error.value))}
        </p>
      )}
      <div class="row spread">
        <label class="button">
          {t(SAY.file)}
          <input
            class="unseen"
            type="file"
            onChange={({ currentTarget: { files } }) => files?.[0] && open(undefined, files[0])}
          />
        </label>
        <Button kind="primary" disabled={!text.value.trim()} onClick={() => open()}>
          {t(SAY.open)}
        </Button>
      </div>
    </Dialog>
  );
}
