import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { clockText, elapsed } from '../../play/timer.js';
import { t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';
import type { ActiveGame } from './active-game.js';
import { say } from './messages.js';

const TICK_MS = 250;

export function Clock({ active }: { active: ActiveGame }): JSX.Element {
  const timer = active.timer.value;
  const text = useSignal('');
  useLayoutEffect(() => {
    const tick = (): void => void (text.value = clockText(elapsed(timer, Date.now())));
    tick();
    const ticking = timer.since === undefined ? undefined : setInterval(tick, TICK_MS);
    return () => clearInterval(ticking);
  }, [timer]);
  const paused = active.paused.value;
  return (
    <Button
      kind="quiet"
      icon={paused ? 'play' : 'pause'}
      disabled={active.session.finished.value}
      onClick={() => active.togglePause()}
    >
      <span class="unseen">{t(paused ? say.resume : say.pause)}</span>
      <span role="timer">{text}</span>
    </Button>
  );
}

/** Stands in for the board, so that a pause is not thinking time. */
export function PauseCover({ active }: { active: ActiveGame }): JSX.Element {
  return (
    <>
      <h2>{t(say.paused)}</h2>
      <Button kind="primary" icon="play" onClick={() => active.togglePause()}>
        {t(say.resume)}
      </Button>
    </>
  );
}
