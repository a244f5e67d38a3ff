import { signal, useSignal } from '@preact/signals';
import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { counted } from '../../board/language.js';
import { PER_PAGE, type PerPage } from '../../draw/paper.js';
import { chosenFont, FontField, paper, PaperChoice } from '../printing/fields.js';
import { download } from '../printing/files.js';
import { press } from '../printing/press.js';
import { language, t } from '../shell/phrases.js';
import { Button, Choice, Field } from '../ui/controls.js';
import { contents } from './contents.js';
import { Progress } from './progress.js';

const SAY = {
  title: { en: 'Title', ja: 'タイトル' },
  perPage: { en: 'Puzzles a page', ja: '1ページの問題数' },
  make: { en: 'Save as PDF', ja: 'PDFを保存' },
  made: (pages: number) => ({
    en: `Saved ${counted(pages, 'page')}.`,
    ja: `${pages}ページのPDFを保存しました。`,
  }),
  flawed: (numbers: number[]) => ({
    en: `Not proved unique: no. ${numbers.join(', ')}. The booklet says so under each.`,
    ja: `${numbers.join('、')}番は唯一解と確認できませんでした。冊子にもそう記しています。`,
  }),
};

const title = signal('');
const perPage = signal<PerPage>(4);

export function PrintForm(): JSX.Element {
  const done = useSignal(0);
  const error = useSignal<unknown>();
  const made = useSignal<{ pages: number; flawed: number[] }>();
  const puzzles = contents.value;
  useEffect(() => {
    made.value = undefined;
    return () => press.cancel();
  }, [puzzles]);

  const make = async (event: Event): Promise<void> => {
    event.preventDefault();
    made.value = error.value = undefined;
    done.value = 0;
    try {
      const font = await chosenFont();
      const options = {
        title: title.value,
        perPage: perPage.value,
        paper: paper.value,
        lang: language.value,
        font,
      };
      const onProgress = proxy((count: number) => (done.value = count));
      const book = await press.run((api) => api.book(puzzles, options, onProgress));
      if (!book) return;
      download(book.pdf, options.title || 'booklet', 'pdf');
      const flawed = book.statuses.flatMap((status, index) =>
        status === 'unique' ? [] : [index + 1],
      );
      made.value = { pages: book.pages, flawed };
    } catch (cause) {
      error.value = cause;
    }
  };
  return (
    <form class="stack" onSubmit={make}>
      <Field label={t(SAY.title)}>
        <input value={title.value} onInput={(event) => (title.value = event.currentTarget.value)} />
      </Field>
      <div class="pair">
        <Choice
          label={t(SAY.perPage)}
          value={perPage.value}
          options={PER_PAGE.map((value) => ({ value, text: `${value}` }))}
          onChange={(value) => (perPage.value = value)}
        />
        <PaperChoice />
      </div>
      <FontField error={error.value} />
      {press.busy.value ? (
        <Progress
          label={t(SAY.make)}
          done={done.value}
          total={puzzles.length}
          onCancel={() => press.cancel()}
        />
      ) : (
        <Button kind="primary" disabled={puzzles.length === 0}>
          {t(SAY.make)}
        </Button>
      )}
      <div role="status">
        {made.value && <p>{t(SAY.made(made.value.pages))}</p>}
        {made.value?.flawed[0] && <p class="caution">{t(SAY.flawed(made.value.flawed))}</p>}
      </div>
    </form>
  );
}
