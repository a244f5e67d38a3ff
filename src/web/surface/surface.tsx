import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { t } from '../shell/phrases.js';
import { showErrors } from '../shell/preferences.js';
import { Dialog } from '../ui/dialog.js';
import { Icon } from '../ui/icons.js';
import { useShortcuts } from '../ui/listen.js';
import { AdviceNote } from './advice-note.js';
import { Coach } from './coach.js';
import { breachText } from './feedback-marks.js';
import { GameBoard, stepOnShow } from './game-board.js';
import { KeyList } from './key-list.js';
import { Menu } from './menu.js';
import { usePlayback } from './reasoning.js';
import { dotsFirst, type Session } from './session.js';
import './surface.css';
import { Tools, TrialBar } from './tools.js';
import { HELP } from './words.js';

const SOLVED = { en: 'Solved', ja: '正解です' };

interface SurfaceProps {
  /** Such as `useMemo(() => new Session(gameOf(puzzle)), [puzzle])`. */
  readonly session: Session;
  /** Hides the board and stops play, as in a pause. */
  readonly cover?: ComponentChildren;
  /** Shown with the news that the puzzle is solved. */
  readonly afterword?: ComponentChildren;
  /** Shown after the coach's words. */
  readonly children?: ComponentChildren;
}

/** Everything needed to solve one puzzle: board, tools, keys and hints. It saves nothing. */
export function PlaySurface({ session, cover, afterword, children }: SurfaceProps): JSX.Element {
  const coach = useMemo(() => new Coach(session), [session]);
  useLayoutEffect(() => coach.watch(), [coach]);
  const dialog = useSignal<'more' | 'keys'>();
  const text = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const advice = coach.advice.value;
  const finished = session.finished.value;
  const shown = stepOnShow(advice);
  const frame = usePlayback(shown?.stage === 'why' ? shown.step : undefined);
  useLayoutEffect(() => text.current?.scrollTo(0, 0), [advice, finished]);

  const close = (): void => (dialog.value = undefined);
  const onKeys = (): void => void (dialog.value = 'keys');
  const toBoard = (): void => board.current?.querySelector<HTMLElement>('[role=grid]')?.focus();
  const arrows = { arrowup: toBoard, arrowdown: toBoard, arrowleft: toBoard, arrowright: toBoard };
  useShortcuts(cover ? {} : { ...shortcuts(session, coach), ...arrows, '?': onKeys });
  const { puzzle } = session.game.value;
  const breach = showErrors.value && !advice && session.feedback.value.breaches[0];
  return (
    <div class="surface">
      <div class={`surface-board${finished && !advice ? ' solved' : ''}`}>
        <div ref={board} inert={!!cover}>
          <GameBoard session={session} coach={coach} frame={frame.value} />
        </div>
        {cover && <div class="cover">{cover}</div>}
      </div>
      <div class="surface-tools" inert={!!cover}>
        <Tools session={session} coach={coach} onMore={() => (dialog.value = 'more')} />
      </div>
      <div class="surface-text" ref={text}>
        <div class="panel" inert={!!cover}>
          <div class="news" aria-live="polite">
            {finished && (
              <div class="note done">
                <h2>
                  <Icon name="check" /> {t(SOLVED)}
                </h2>
                {afterword}
              </div>
            )}
            <TrialBar session={session} />
            <AdviceNote coach={coach} genre={puzzle.genre} frame={frame} />
            {breach && (
              <p class="breach bad">
                <Icon name="warning" />
                {t(breachText(puzzle, breach))}
              </p>
            )}
          </div>
          <div class="panel-idle">
            <Menu session={session} coach={coach} onKeys={onKeys} />
          </div>
        </div>
        <div class="surface-about stack">{children}</div>
      </div>
      {dialog.value && (
        <Dialog key={dialog.value} title={t(HELP[dialog.value])} onClose={close}>
          {dialog.value === 'keys' ? (
            <KeyList />
          ) : (
            <Menu session={session} coach={coach} onKeys={onKeys} onPick={close} />
          )}
        </Dialog>
      )}
    </div>
  );
}

function shortcuts(session: Session, coach: Coach): Record<string, () => void> {
  const turn = (by: number) => (): void => {
    const advice = coach.advice.value;
    if (advice?.kind === 'path') coach.turnTo(advice.index + by);
  };
  const [undo, redo] = [() => session.undo(), () => session.redo()];
  return {
    z: undo,
    'mod+z': undo,
    y: redo,
    'mod+y': redo,
    'mod+shift+z': redo,
    x: () => (dotsFirst.value = !dotsFirst.value),
    t: () => session.play('try'),
    k: () => session.play('keep'),
    j: () => session.play('drop'),
    h: () => coach.hint(),
    w: () => coach.explainCell(session.cursor.value),
    g: () => coach.showGroup(session.cursor.value),
    c: () => coach.check(),
    b: () => coach.rewind(),
    '[': turn(-1),
    ']': turn(1),
    escape: () => coach.dismiss(),
  };
}
