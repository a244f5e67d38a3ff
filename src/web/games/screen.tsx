import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { counted, type Phrase } from '../../board/language.js';
import { gameIn, type Save } from '../../play/save.js';
import { clockText } from '../../play/timer.js';
import { BoardPicture } from '../board/picture.js';
import { sitting } from '../play/current.js';
import { describe, nameOf } from '../play/labels.js';
import { saves } from '../play/saves.js';
import { openPuzzle } from '../shell/opening.js';
import { language, t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import './games.css';

const PAGE = 24;

const SAY = {
  title: { en: 'Your games', ja: '記録' },
  kept: {
    en: 'Every move is saved in this browser, and nowhere else.',
    ja: '1手ごとに、このブラウザにだけ保存します。',
  },
  begun: { en: 'In progress', ja: '解きかけ' },
  solved: { en: 'Solved', ja: '正解済み' },
  none: { en: 'Nothing here yet.', ja: 'まだありません。' },
  more: { en: 'Show more', ja: 'もっと見る' },
  delete: { en: 'Delete', ja: '削除' },
  keep: { en: 'Keep', ja: 'やめる' },
  sure: { en: 'Delete for good?', ja: '削除しますか？' },
  lost: {
    en: 'The moves and the time cannot be brought back.',
    ja: '手順と時間は元に戻せません。',
  },
  unreadable: (count: number): Phrase => ({
    en: `${counted(count, 'save')} could not be read: damaged, or from a newer version. The rest are safe.`,
    ja: `壊れているか新しい版で作られたため、${count}件の保存データを読めませんでした。ほかは無事です。`,
  }),
};

export default function GamesScreen(): JSX.Element {
  const shelf = useSignal<Awaited<ReturnType<typeof saves.all>>>();
  const doomed = useSignal<readonly string[]>();
  const load = async (): Promise<void> => void (shelf.value = await saves.all());
  useEffect(() => {
    void load();
    return saves.watch(load);
  }, []);
  const spare = (): void => (doomed.value = undefined);
  const remove = async (keys: readonly string[]): Promise<void> => {
    spare();
    // Or the play screen would save the game again.
    if (sitting.value && keys.includes(sitting.value.address)) sitting.value = undefined;
    await Promise.all(keys.map((key) => saves.remove(key)));
    await load();
  };

  const { records, unreadable = [] } = shelf.value ?? {};
  const played = [...(records?.values() ?? [])]
    .filter(({ moves }) => moves.length > 0)
    .sort((a, b) => b.updated - a.updated);
  const onDelete = ({ address }: Save): void => void (doomed.value = [address]);
  return (
    <div class="page stack games">
      <hgroup>
        <h1>{t(SAY.title)}</h1>
        <p class="muted">{t(SAY.kept)}</p>
      </hgroup>
      {unreadable.length > 0 && (
        <div class="card row spread">
          <p>{t(SAY.unreadable(unreadable.length))}</p>
          <Button icon="trash" label={t(SAY.delete)} onClick={() => (doomed.value = unreadable)} />
        </div>
      )}
      {records && (
        <List
          title={SAY.begun}
          games={played.filter(({ solved }) => !solved)}
          onDelete={onDelete}
        />
      )}
      {records && (
        <List
          title={SAY.solved}
          games={played.filter(({ solved }) => solved)}
          onDelete={onDelete}
        />
      )}
      {doomed.value && (
        <Dialog title={t(SAY.sure)} onClose={spare}>
          <p>{t(SAY.lost)}</p>
          <div class="row">
            <Button kind="primary" onClick={() => remove(doomed.value ?? [])}>
              {t(SAY.delete)}
            </Button>
            <Button onClick={spare}>{t(SAY.keep)}</Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

interface ListProps {
  readonly title: Phrase;
  readonly games: readonly Save[];
  readonly onDelete: (save: Save) => void;
}

function List({ title, games, onDelete }: ListProps): JSX.Element {
  const shown = useSignal(PAGE);
  return (
    <section class="stack" aria-label={t(title)}>
      <h2>
        {t(title)} {games.length > 0 && <span class="muted">{games.length}</span>}
      </h2>
      {games.length === 0 ? (
        <p class="muted">{t(SAY.none)}</p>
      ) : (
        <ul>
          {games.slice(0, shown.value).map((save) => (
            <Entry key={save.address} save={save} onDelete={onDelete} />
          ))}
        </ul>
      )}
      {games.length > shown.value && (
        <Button onClick={() => (shown.value += PAGE)}>{t(SAY.more)}</Button>
      )}
    </section>
  );
}

function Entry({ save, onDelete }: { save: Save } & Pick<ListProps, 'onDelete'>): JSX.Element {
  const { puzzle, marks } = useMemo(() => gameIn(save), [save]);
  const when = new Date(save.updated).toLocaleDateString(language.value, { dateStyle: 'medium' });
  return (
    <li class="card">
      <BoardPicture puzzle={puzzle} marks={marks} />
      <div>
        <h3>
          <button type="button" onClick={() => openPuzzle(puzzle)}>
            {nameOf(puzzle)}
          </button>
        </h3>
        <p class="small">{describe(puzzle, save)}</p>
        <p class="small muted">
          {clockText(save.elapsed)} · {when}
        </p>
      </div>
      <Button
        kind="quiet"
        icon="trash"
        label={`${t(SAY.delete)}: ${nameOf(puzzle)}`}
        onClick={() => onDelete(save)}
      />
    </li>
  );
}
