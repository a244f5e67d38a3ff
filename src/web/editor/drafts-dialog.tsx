import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { MAX_SIDE } from '../../board/geometry.js';
import { counted } from '../../board/language.js';
import { emptyPuzzle } from '../../board/puzzle.js';
import type { StoredDraft } from '../../set/stored.js';
import { BoardPicture } from '../board/picture.js';
import { describe, nameOf } from '../play/labels.js';
import { language, t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { GenreChoice } from '../ui/genre-choice.js';
import { SizeFields } from '../ui/number-field.js';
import { bench, drafts, newestFirst } from './bench.js';

const SAY = {
  fresh: { en: 'New draft', ja: '新しい下書き' },
  kept: {
    en: 'The draft in hand stays among your drafts.',
    ja: 'いまの下書きは「下書き」に残ります。',
  },
  start: { en: 'Start', ja: '作り始める' },
  drafts: { en: 'Drafts', ja: '下書き' },
  empty: {
    en: 'A draft is saved here from its first edit.',
    ja: '編集を始めると、ここに自動で保存されます。',
  },
  open: { en: 'Open', ja: '開く' },
  remove: { en: 'Delete', ja: '削除' },
  sure: { en: 'Delete for good', ja: '完全に削除' },
  unreadable: (count: number) => ({
    en: `${counted(count, 'more draft')} cannot be read: damaged, or saved by a newer version. Nothing was deleted.`,
    ja: `ほかに、壊れているか新しい版で保存されたため読めない下書きが${count}件あります。削除はしていません。`,
  }),
};

export function NewDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const genre = useSignal(bench.puzzle.genre);
  const size = useSignal({ width: bench.puzzle.width, height: bench.puzzle.height });
  const start = (event: Event): void => {
    event.preventDefault();
    bench.start(emptyPuzzle(genre.value, size.value));
    onClose();
  };
  return (
    <Dialog title={t(SAY.fresh)} onClose={onClose}>
      <form class="stack" onSubmit={start}>
        <GenreChoice genre={genre} />
        <SizeFields size={size.value} min={1} max={MAX_SIDE} onChange={(to) => (size.value = to)} />
        <p class="muted small">{t(SAY.kept)}</p>
        <Button kind="primary">{t(SAY.start)}</Button>
      </form>
    </Dialog>
  );
}

export function DraftsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const found = useSignal<{ records: Map<string, StoredDraft>; unreadable: string[] }>();
  const doomed = useSignal<string>();
  const load = async (): Promise<unknown> => (found.value = await drafts.all());
  useEffect(() => void load(), []);
  const remove = async (id: string): Promise<void> => {
    await drafts.remove(id);
    if (id === bench.id.value) bench.start(emptyPuzzle(bench.puzzle.genre, bench.puzzle));
    await load();
  };
  const open = (id: string, { puzzle, symmetry }: StoredDraft): void => {
    if (id !== bench.id.value) bench.open(id, puzzle, symmetry);
    onClose();
  };
  const { records, unreadable = [] } = found.value ?? {};
  return (
    <Dialog title={t(SAY.drafts)} onClose={onClose}>
      {records?.size === 0 && <p class="muted">{t(SAY.empty)}</p>}
      <ul class="entries">
        {newestFirst(records ?? new Map()).map(([id, stored]) => (
          <li key={id}>
            <div class="thumbnail">
              <BoardPicture puzzle={stored.puzzle} />
            </div>
            <p>
              {nameOf(stored.puzzle)} <span class="muted small">{describe(stored.puzzle, {})}</span>
              <br />
              <span class="muted small">
                {new Date(stored.savedAt).toLocaleString(language.value, {
                  dateStyle: 'medium',
                  timeStyle: 'short',
                })}
              </span>
            </p>
            {doomed.value !== id && <Button onClick={() => open(id, stored)}>{t(SAY.open)}</Button>}
            {doomed.value === id ? (
              <Button kind="primary" onClick={() => remove(id)}>
                {t(SAY.sure)}
              </Button>
            ) : (
              <Button
                kind="quiet"
                icon="trash"
                label={t(SAY.remove)}
                onClick={() => (doomed.value = id)}
              />
            )}
          </li>
        ))}
      </ul>
      {unreadable.length > 0 && <p role="alert">{t(SAY.unreadable(unreadable.length))}</p>}
    </Dialog>
  );
}
