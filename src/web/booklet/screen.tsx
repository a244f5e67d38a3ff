import './booklet.css';
import type { JSX } from 'preact';
import { useOpening } from '../shell/open-dialog.js';
import { currentPuzzle } from '../shell/opening.js';
import { t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';
import { addToBooklet, isLoaded, items, remove } from './contents.js';
import { GenerateForm } from './generate-form.js';
import { LayoutForm } from './layout-form.js';
import { PuzzleList } from './list.js';
import { say } from './messages.js';
import { addPasted } from './pasted.js';
import { PagePreview } from './preview.js';

export default function BookletScreen(): JSX.Element | null {
  const pasting = useOpening(addPasted, say.list);
  const [count, playing] = [items.value.length, currentPuzzle.value];
  if (!isLoaded.value) return null;
  return (
    <div class="page stack booklet-page">
      <div class="stack tight">
        <h1>{t(say.title)}</h1>
        <p class="muted">{t(say.about)}</p>
      </div>
      <div class="booklet">
        <section class="stack card">
          <h2>{t(say.add)}</h2>
          <div class="row even">
            <Button onClick={pasting.ask}>{t(say.paste)}</Button>
            {playing && <Button onClick={() => addToBooklet([playing])}>{t(say.current)}</Button>}
          </div>
          <GenerateForm />
        </section>
        <section class="stack card">
          <div class="row spread">
            <h2 aria-live="polite">{t(say.count(count))}</h2>
            {count > 0 && (
              <Button kind="quiet" onClick={() => remove(items.value)}>
                {t(say.clear)}
              </Button>
            )}
          </div>
          {count > 0 ? <PuzzleList /> : <p class="muted">{t(say.empty)}</p>}
        </section>
        <section class="stack card">
          <h2>{t(say.layOut)}</h2>
          <LayoutForm />
        </section>
        <section class="stack card">
          <h2>{t(say.preview)}</h2>
          {count > 0 ? <PagePreview /> : <p class="muted">{t(say.nothingToPreview)}</p>}
        </section>
      </div>
      {pasting.dialog}
    </div>
  );
}
