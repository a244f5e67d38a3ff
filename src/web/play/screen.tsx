import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { counted, type Phrase } from '../../board/language.js';
import { clockText } from '../../play/timer.js';
import { useOpening } from '../shell/open-dialog.js';
import { opening } from '../shell/opening.js';
import { t } from '../shell/phrases.js';
import { showTimer } from '../shell/preferences.js';
import { openText } from '../shell/reading.js';
import { PlaySurface } from '../surface/surface.js';
import { Button } from '../ui/controls.js';
import { useShortcuts, useWindowEvent } from '../ui/listen.js';
import { About } from './about.js';
import { Clock, PauseCover } from './clock.js';
import { followAddress, sitting as current, takeOpening } from './current.js';
import { Dailies } from './dailies.js';
import { describe, nameOf } from './labels.js';
import { Making } from './making.js';
import { NewDialog } from './new-dialog.js';
import './play.css';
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
  const { ask: onOpen, dialog } = useOpening(openText);
  const sitting = current.value;
  useEffect(() => {
    if (!takeOpening()) void followAddress();
    return opening.subscribe(() => takeOpening());
  }, []);
  useWindowEvent('popstate', () => void followAddress());

  const onNew = (): void => void (ordering.value = true);
  useShortcuts({ n: onNew, o: onOpen, p: () => sitting?.togglePause() });
  return (
    <>
      {sitting && <Table key={sitting} sitting={sitting} onNew={onNew} onOpen={onOpen} />}
      {ordering.value && <NewDialog onClose={() => (ordering.value = false)} />}
      {dialog}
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
