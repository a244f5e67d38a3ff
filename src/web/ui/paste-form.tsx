import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ShadewrightError } from '../../board/errors.js';
import { assertLength } from '../../formats/format.js';
import { GENRES } from '../../genres/index.js';
import { notify } from '../shell/notices.js';
import { messageOf, t } from '../shell/phrases.js';
import { Button, Field } from './controls.js';
import { isTaken, useWindowEvent } from './listen.js';

const MOST_WARNINGS = 4;

const SAY = {
  text: { en: 'Link or text', ja: 'URLまたはテキスト' },
  kinds: {
    en: 'puzz.link, Penpa+, pzprv3, JSON, or a grid as text, CSV or cells copied from a spreadsheet.',
    ja: 'puzz.link、Penpa+、pzprv3、JSON、テキストやCSVの盤面、表計算ソフトからコピーしたセルに対応しています。',
  },
  file: { en: 'Or a file', ja: 'またはファイル' },
  genre: {
    en: 'This does not say which genre it is. Choose one:',
    ja: 'パズルの種類が書かれていません。選んでください。',
  },
};

/** Text, or a file that holds some. */
export type Offer = string | File;

/** Hears whatever is pasted outside a field, or dropped anywhere on the page. */
export function useOffers(offered: (offer: Offer) => void): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const offer = data?.getData('text') || data?.files[0];
    if (!offer) return;
    event.preventDefault();
    offered(offer);
  };
  useWindowEvent('paste', (event) => isTaken(event) || take(event, event.clipboardData));
  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', (event) => take(event, event.dataTransfer));
}

/** Tells the user what a reader dropped or doubted. */
export function notifyWarnings(warnings: readonly string[]): void {
  if (warnings.length === 0) return;
  const text = warnings.slice(0, MOST_WARNINGS).join('; ') + (warnings[MOST_WARNINGS] ? '; …' : '');
  notify({ en: `Read, but: ${text}`, ja: `読み込みましたが、注意があります: ${text}` }, 'problem');
}

interface PasteFormProps {
  /** The button's name. */
  readonly action: string;
  /** Tried at once. */
  readonly offer?: Offer;
  /** Throws to refuse the text. After `genre-needed` it is called again with the user's choice. */
  readonly take: (text: string, genre?: string) => Promise<void>;
}

export function PasteForm({ action, offer, take }: PasteFormProps): JSX.Element {
  const text = useSignal('');
  const error = useSignal<unknown>();
  const submit = async (given: Offer, genre?: string): Promise<void> => {
    error.value = undefined;
    try {
      assertLength(typeof given === 'string' ? given.length : given.size);
      text.value = typeof given === 'string' ? given : await given.text();
      await take(text.value, genre);
    } catch (cause) {
      error.value = cause;
    }
  };
  useEffect(() => void (offer && submit(offer)), [offer]);
  const needsGenre = error.value instanceof ShadewrightError && error.value.code === 'genre-needed';
  return (
    <>
      <Field label={t(SAY.text)}>
        <textarea
          rows={4}
          spellcheck={false}
          autofocus
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
      </Field>
      <p class="muted small">{t(SAY.kinds)}</p>
      <Field label={t(SAY.file)}>
        <input
          type="file"
          onChange={({ currentTarget: { files } }) => files?.[0] && submit(files[0])}
        />
      </Field>
      {error.value !== undefined && (
        <p role="alert" class={needsGenre ? undefined : 'bad lines'}>
          {needsGenre ? t(SAY.genre) : messageOf(error.value)}
        </p>
      )}
      {needsGenre ? (
        <div class="row even">
          {GENRES.map(({ id, wording }) => (
            <Button key={id} kind="primary" onClick={() => submit(text.value, id)}>
              {t(wording.name)}
            </Button>
          ))}
        </div>
      ) : (
        <Button kind="primary" disabled={text.value === ''} onClick={() => submit(text.value)}>
          {action}
        </Button>
      )}
    </>
  );
}
