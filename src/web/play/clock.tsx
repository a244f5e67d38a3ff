import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { clockText, elapsed } from '../../play/timer.js';
import { t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';
import type { Sitting } from './sitting.js';

const TICK_MS = 250;

const SAY = {
  pause: { en: 'Pause', ja: '一時停止' },
  resume: { en: 'Resume', ja: '再開' },
  paused: { en: 'Paused', ja: '一時停止中' },
};

export function Clock({ sitting }: { sitting: Sitting }): JSX.Element {
  const timer = sitting.timer.value;
  const text = useSignal('');
  useLayoutEffect(() => {
    const tick = (): void => void (text.value = clockText(elapsed(timer, Date.now())));
    tick();
    const ticking = timer.since === undefined ? undefined : setInterval(tick, TICK_MS);
    return () => clearInterval(ticking);
  }, [timer]);
  const paused = sitting.paused.value;
  return (
    <Button kind="quiet" icon={paused ? 'play' : 'pause'} onClick={() => sitting.togglePause()}>
      <span class="unseen">{t(paused ? SAY.resume : SAY.pause)}</span>
      <span role="timer">{text}</span>
    </Button>
  );
}

/** Stands in for the board, so that a pause is not thinking time. */
export function PauseCover({ sitting }: { sitting: Sitting }): JSX.Element {
  return (
    <>
      <h2>{t(SAY.paused)}</h2>
      <Button kind="primary" icon="play" onClick={() => sitting.togglePause()}>
        {t(SAY.resume)}
      </Button>
    </>
  );
}
