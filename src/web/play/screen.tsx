import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Phrase } from '../../board/language.js';
import { clockText } from '../../play/timer.js';
import { opening } from '../shell/opening.js';
import { counted, t } from '../shell/phrases.js';
import { showTimer } from '../shell/preferences.js';
import { PlaySurface } from '../surface/surface.js';
import { Button } from '../ui/controls.js';
import { isTaken, useShortcuts, useWindowEvent } from '../ui/listen.js';
import { About } from './about.js';
import { Clock, PauseCover } from './clock.js';
import { followAddress, sitting as current, takeOpening } from './current.js';
import { Dailies } from './dailies.js';
import { describe, nameOf } from './labels.js';
import { Making } from './making.js';
import { NewDialog } from './new-dialog.js';
import { OpenDialog, type Attempt } from './open-dialog.js';
import './play.css';
import { openText, textOf } from './reading.js';
import type { Sitting } from './sitting.js';

const SAY = {
  new: { en: 'New', ja: '新規' },
  open: { en: 'Open', ja: '開く' },
  another: { en: 'Another puzzle', ja: '次のパズル' },
  hints: (count: number): Phrase =>
    count > 0
      ? { en: counted(count, 'hint'), ja: `ヒント${count}回` }
      : { en: 'No hints', ja: 'ヒントなし' },
};

export default function PlayScreen(): JSX.Element {
  const ordering = useSignal(false);
  const attempt = useSignal<Attempt>();
  const sitting = current.value;
  useEffect(() => {
    if (!takeOpening()) void followAddress();
    return opening.subscribe(() => takeOpening());
  }, []);
  useWindowEvent('popstate', () => void followAddress());

  const receive = async (data: DataTransfer | null): Promise<void> => {
    let text = data?.getData('text/plain') ?? '';
    try {
      if (data?.files[0]) text = await textOf(data.files[0]);
      if (!text.trim()) return;
      await openText(text);
      attempt.value = undefined;
    } catch (error) {
      attempt.value = { text, error };
    }
  };
  useWindowEvent('paste', (event) => !isTaken(event) && receive(event.clipboardData));
  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', (event) => {
    event.preventDefault();
    void receive(event.dataTransfer);
  });

  const onNew = (): void => void (ordering.value = true);
  const onOpen = (): void => void (attempt.value = { text: '' });
  useShortcuts({ n: onNew, o: onOpen, p: () => sitting?.togglePause() });
  return (
    <>
      {sitting && <Table key={sitting} sitting={sitting} onNew={onNew} onOpen={onOpen} />}
      {ordering.value && <NewDialog onClose={() => (ordering.value = false)} />}
      {attempt.value && (
        <OpenDialog
          key={attempt.value}
          start={attempt.value}
          onClose={() => (attempt.value = undefined)}
        />
      )}
      <Making />
    </>
  );
}

interface TableProps {
  readonly sitting: Sitting;
  readonly onNew: () => void;
  readonly onOpen: () => void;
}

function Table({ sitting, onNew, onOpen }: TableProps): JSX.Element {
  useLayoutEffect(() => sitting.attend(), []);
  const { session } = sitting;
  const { puzzle } = session.game.peek();
  const summary = [
    showTimer.value && clockText(sitting.timer.value.banked),
    t(SAY.hints(session.hints.value)),
  ];
  return (
    <div class="play">
      <div class="play-head">
        <hgroup>
          <h1>{nameOf(puzzle)}</h1>
          <p class="muted">{describe(puzzle, sitting.labels.value)}</p>
        </hgroup>
        <div class="play-actions">
          {showTimer.value && <Clock sitting={sitting} />}
          <Button onClick={onOpen}>{t(SAY.open)}</Button>
          <Button onClick={onNew}>{t(SAY.new)}</Button>
        </div>
      </div>
      <PlaySurface
        session={session}
        cover={sitting.paused.value && <PauseCover sitting={sitting} />}
        afterword={
          <div class="row spread">
            <p class="muted">{summary.filter(Boolean).join(' · ')}</p>
            <Button kind="primary" onClick={onNew}>
              {t(SAY.another)}
            </Button>
          </div>
        }
      >
        <About sitting={sitting} />
        <Dailies />
      </PlaySurface>
    </div>
  );
}
