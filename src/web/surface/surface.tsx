import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { genreById } from '../../genres/index.js';
import { NO_FEEDBACK } from '../../play/feedback.js';
import { Board } from '../board/board.js';
import { t } from '../shell/phrases.js';
import { showErrors, showProgress } from '../shell/preferences.js';
import { Button } from '../ui/controls.js';
import { useShortcuts } from '../ui/listen.js';
import { cellKeys } from './cell-keys.js';
import { breachText, cellNotes, clueTones, FeedbackMarks } from './feedback-marks.js';
import type { Session } from './session.js';

const SAY = {
  undo: { en: 'Undo', ja: '戻す' },
  redo: { en: 'Redo', ja: '進む' },
  solved: { en: 'Solved', ja: '正解です' },
};

interface SurfaceProps {
  /** Such as `useMemo(() => new Session(gameOf(puzzle)), [puzzle])`. */
  readonly session: Session;
  /** Shown beside the board while there is nothing else to say. */
  readonly children?: ComponentChildren;
}

/** Everything needed to solve one puzzle. It saves nothing. */
export function PlaySurface({ session, children }: SurfaceProps): JSX.Element {
  const game = session.shown.value;
  const { puzzle } = game;
  const live = session.feedback.value;
  const feedback = {
    ...(showProgress.value ? live : NO_FEEDBACK),
    breaches: showErrors.value ? live.breaches : [],
  };
  const onKey = useMemo(() => cellKeys(session), [session]);
  useShortcuts({ z: () => session.undo(), y: () => session.redo() });
  return (
    <div class="surface stack">
      <Board
        puzzle={puzzle}
        label={t(genreById(puzzle.genre).wording.name)}
        marks={game.marks}
        depths={game.depths}
        clueTones={clueTones(feedback)}
        notes={cellNotes(game, feedback)}
        cursor={session.cursor}
        input={session}
        onKey={onKey}
      >
        <FeedbackMarks game={game} feedback={feedback} />
      </Board>
      <div class="row">
        <Button icon="undo" label={t(SAY.undo)} onClick={() => session.undo()} />
        <Button icon="redo" label={t(SAY.redo)} onClick={() => session.redo()} />
        <p role="status">
          {session.finished.value
            ? t(SAY.solved)
            : feedback.breaches[0] && t(breachText(puzzle, feedback.breaches[0]))}
        </p>
      </div>
      {children}
    </div>
  );
}
