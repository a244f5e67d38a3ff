import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { ANSWERS, defaultPerPage, PER_PAGE, SORTS, type PerPage } from '../../draw/book/design.js';
import { PAPER_NAMES, pageFormat } from '../../draw/paper.js';
import { MAX_LENGTH } from '../../draw/text.js';
import { paper, PaperSelect } from '../printing/fields.js';
import { t } from '../shell/phrases.js';
import { Choice, Field, Switch } from '../ui/controls.js';
import { items, layout, setLayout } from './contents.js';
import { say } from './messages.js';
import { OWN_SITE } from './order.js';
import { savePdf, Saving } from './saving.js';

const PAPERS = [...PAPER_NAMES, '5x8in', '5.5x8.5in', '6x9in', '7x10in', '8x10in'];

const ANSWER_NAMES = { back: say.atTheBack, walkthrough: say.worked, none: say.leftOut };
const SORT_NAMES = { none: say.noChapters, genre: say.byGenre, difficulty: say.byDifficulty };

type TextKey = 'title' | 'author' | 'paper' | 'gutter' | 'site';

function TextField(props: {
  name: TextKey;
  label: string;
  hint?: string;
  usual?: string;
}): JSX.Element {
  const { name, label, hint, usual = '' } = props;
  return (
    <Field label={label}>
      <input
        value={layout.value[name] ?? usual}
        placeholder={hint}
        maxLength={MAX_LENGTH}
        onInput={(event) => setLayout({ [name]: event.currentTarget.value })}
      />
    </Field>
  );
}

function usualPerPage(size: string): PerPage {
  try {
    return defaultPerPage(pageFormat(size));
  } catch {
    // The preview says what is wrong with the size.
    return defaultPerPage(pageFormat());
  }
}

export function LayoutForm(): JSX.Element {
  const chosen = layout.value;
  const size = chosen.paper ?? paper.value;
  const typesSize = useSignal(false);
  const isOther = typesSize.value || !PAPERS.includes(size);
  const submit = (event: Event): void => {
    event.preventDefault();
    void savePdf();
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="pair">
        <TextField name="title" label={t(say.bookTitle)} />
        <TextField name="author" label={t(say.bookAuthor)} />
      </div>
      <div class="pair">
        <PaperSelect
          papers={PAPERS}
          other={t(say.otherSize)}
          value={isOther ? undefined : size}
          onChange={(to) => {
            typesSize.value = to === undefined;
            if (to) setLayout({ paper: to });
          }}
        />
        <TextField name="gutter" label={t(say.gutter)} hint="0" />
      </div>
      {isOther && <TextField name="paper" label={t(say.size)} hint="170x240mm" />}
      <Choice
        label={t(say.perPage)}
        value={chosen.perPage ?? usualPerPage(size)}
        options={PER_PAGE.map((value) => ({ value, text: `${value}` }))}
        onChange={(perPage) => setLayout({ perPage })}
      />
      <Choice
        label={t(say.answers)}
        value={chosen.answers ?? 'back'}
        options={ANSWERS.map((value) => ({ value, text: t(ANSWER_NAMES[value]) }))}
        onChange={(answers) => setLayout({ answers })}
      />
      <Choice
        label={t(say.chapters)}
        value={chosen.sort ?? 'none'}
        options={SORTS.map((value) => ({ value, text: t(SORT_NAMES[value]) }))}
        onChange={(sort) => setLayout({ sort })}
      />
      {items.value.some(({ json }) => json.includes('"marks":')) && (
        <Switch
          label={t(say.withMarks)}
          checked={chosen.withMarks ?? true}
          onChange={(withMarks) => setLayout({ withMarks })}
        />
      )}
      <Switch label={t(say.qr)} checked={chosen.qr ?? false} onChange={(qr) => setLayout({ qr })} />
      {chosen.qr && <TextField name="site" label={t(say.site)} usual={OWN_SITE} />}
      <Field label={t(say.copyright)}>
        <textarea
          rows={2}
          value={chosen.copyright ?? ''}
          onInput={(event) => setLayout({ copyright: event.currentTarget.value })}
        />
      </Field>
      <Saving />
    </form>
  );
}
