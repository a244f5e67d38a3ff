import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Step } from '../../explain/types.js';
import { genreById } from '../../genres/index.js';
import { NO_FEEDBACK } from '../../play/feedback.js';
import { Board } from '../board/board.js';
import { Outline, Tint } from '../board/overlays.js';
import { t } from '../shell/phrases.js';
import { showErrors, showProgress } from '../shell/preferences.js';
import { marksOnPath, type Advice, type Stage } from './advice.js';
import { cellKeys } from './cell-keys.js';
import type { Coach } from './coach.js';
import { cellNotes, clueTones, Fault, FeedbackMarks } from './feedback-marks.js';
import { StepGrounds, StepMarks } from './reasoning.js';
import type { Session } from './session.js';

const SAY = {
  hinted: { en: 'the hint points here', ja: 'ヒントの場所' },
  wrong: { en: 'wrong', ja: '誤り' },
  grouped: { en: 'in the group', ja: 'つながっているマス' },
};

/** The step that some advice draws on the board, if any. */
export function stepOnShow(advice?: Advice): { step: Step; stage: Stage } | undefined {
  if (advice?.kind === 'path') return { step: advice.steps[advice.index], stage: 'why' };
  return advice?.kind === 'hint' ? advice : undefined;
}

/** The board of a game, with its feedback and whatever the coach is pointing at. */
export function GameBoard({
  session,
  coach,
  frame,
}: {
  session: Session;
  coach: Coach;
  frame: number;
}): JSX.Element {
  const game = session.shown.value;
  const { puzzle } = game;
  const advice = coach.advice.value;
  const path = advice?.kind === 'path' ? advice : undefined;
  const live = path || session.finished.value ? NO_FEEDBACK : session.feedback.value;
  const feedback = {
    ...(showProgress.value ? live : NO_FEEDBACK),
    breaches: showErrors.value ? live.breaches : [],
  };
  const marks = path ? marksOnPath(path, 'before') : game.marks;
  const shown = stepOnShow(advice);
  const faults = (advice?.kind === 'words' && advice.faults) || [];
  const group = advice?.kind === 'group' ? advice.cells : [];

  const notes = path ? new Map<number, string>() : cellNotes(game, feedback);
  for (const cell of shown?.step.focus ?? []) notes.set(cell, t(SAY.hinted));
  for (const cell of faults.flat()) notes.set(cell, t(SAY.wrong));
  for (const cell of group) notes.set(cell, t(SAY.grouped));

  const marking = useMemo(() => cellKeys(session), [session]);
  const picking = advice?.kind === 'pick' || advice?.kind === 'group';
  const pick = (cell: number): void =>
    advice?.kind === 'pick' ? coach.explainCell(cell) : coach.showGroup(cell);
  const pickByKey = (event: KeyboardEvent, cell: number): void => {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    pick(cell);
  };
  return (
    <Board
      puzzle={puzzle}
      label={t(genreById(puzzle.genre).wording.name)}
      marks={marks}
      depths={path ? undefined : game.depths}
      clueTones={clueTones(feedback)}
      notes={notes}
      cursor={session.cursor}
      reveal={shown?.step.focus[0] ?? faults[0]?.[0]}
      input={path ? undefined : picking ? { press: pick } : session}
      onKey={path ? undefined : picking ? pickByKey : marking}
      under={shown && <StepGrounds size={puzzle} marks={marks} {...shown} frame={frame} />}
    >
      {!path && <FeedbackMarks game={game} feedback={feedback} />}
      <g>
        {faults.map((cells, index) => (
          <Fault key={index} size={puzzle} cells={cells} />
        ))}
      </g>
      <Tint size={puzzle} cells={group} tone="accent" opacity={0.35} />
      <Outline size={puzzle} cells={group} tone="accent" />
      {shown && <StepMarks size={puzzle} {...shown} frame={frame} />}
    </Board>
  );
}
