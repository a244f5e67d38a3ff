import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, type Phrase } from '../../board/language.js';
import { opposite } from '../../board/marks.js';
import type { Lesson } from '../../explain/types.js';
import type { Genre } from '../../genres/genre.js';
import { gameOf, moveTo, play } from '../../play/game.js';
import { Board } from '../board/board.js';
import { currentPuzzle } from '../shell/opening.js';
import { t } from '../shell/phrases.js';
import { markingsOf } from '../surface/advice.js';
import { cellKeys } from '../surface/cell-keys.js';
import { Reason, StepGrounds, StepMarks, usePlayback } from '../surface/reasoning.js';
import { Session } from '../surface/session.js';
import { Button } from '../ui/controls.js';
import { Icon } from '../ui/icons.js';

const SAY = {
  try: { en: 'Try it', ja: 'やってみましょう' },
  left: (cells: number): Phrase => ({
    en: `Mark what this technique decides: ${counted(cells, 'cell')} to go. Press once to shade, twice for a dot.`,
    ja: `この手筋で決まるマスに印をつけてください（あと${cells}マス）。1回押すと黒、2回で点になります。`,
  }),
  wrongColour: {
    en: 'The right cell, but not that colour.',
    ja: 'マスは合っていますが、色が違います。',
  },
  right: { en: 'That’s it', ja: '正解です' },
  show: { en: 'Show me', ja: '理由を見る' },
  fill: { en: 'Fill in', ja: '埋める' },
  again: { en: 'Start again', ja: 'やり直す' },
  next: (name: Phrase): Phrase => ({ en: `Next: ${name.en}`, ja: `次へ: ${name.ja}` }),
  back: { en: 'Back to my puzzle', ja: 'パズルに戻る' },
};

interface LessonProps {
  readonly genre: Genre;
  readonly lesson: Lesson;
  readonly lessons: readonly Lesson[];
}

export function LessonPage({ genre, lesson, lessons }: LessonProps): JSX.Element {
  const { puzzle, step } = lesson;
  const start = useMemo(() => play(gameOf(puzzle), moveTo(lesson.marks)), []);
  const session = useMemo(() => new Session(start), []);
  const onKey = useMemo(() => cellKeys(session), []);
  const told = useSignal(false);
  const { marks } = session.shown.value;
  const left = step.cells.filter(({ cell, colour }) => marks[cell] !== colour);
  const done = left.length === 0;
  const stage = done ? 'move' : told.value ? 'why' : 'where';
  const frame = usePlayback(stage === 'why' ? step : undefined);
  const drawn = { size: puzzle, step, stage, frame: frame.value } as const;
  const place = lessons.indexOf(lesson) + 1;
  const next = lessons.at(place);

  const advance = (): void => {
    if (stage === 'why') session.play(markingsOf(step));
    if (stage === 'move') session.game.value = start;
    told.value = stage === 'where';
  };
  return (
    <div class="page lesson">
      <div class="stack lesson-text">
        <p class="small">
          <a href={`#learn/${genre.id}`}>{t(genre.wording.name)}</a>
          <span class="muted">
            {' '}
            · {place}/{lessons.length}
          </span>
        </p>
        <h1>{t(lesson.name)}</h1>
        <p>{t(lesson.text)}</p>
      </div>
      <Board
        puzzle={puzzle}
        label={t(lesson.name)}
        marks={marks}
        input={session}
        onKey={onKey}
        under={<StepGrounds {...drawn} marks={marks} />}
      >
        <StepMarks {...drawn} />
      </Board>
      <div class="stack lesson-task">
        <div class={`note${done ? ' done' : ''}`} aria-live="polite">
          <h2>
            {done && <Icon name="check" />} {t(done ? SAY.right : SAY.try)}
          </h2>
          {stage === 'where' && (
            <p>
              {t(step.where)} {t(SAY.left(left.length))}
            </p>
          )}
          {stage === 'why' && <Reason step={step} frame={frame} />}
          {done && <p>{t(step.text)}</p>}
          {left.some(({ cell, colour }) => marks[cell] === opposite(colour)) && (
            <p class="muted">{t(SAY.wrongColour)}</p>
          )}
        </div>
        <div class="row">
          <Button kind={done ? 'plain' : 'primary'} onClick={advance}>
            {t({ where: SAY.show, why: SAY.fill, move: SAY.again }[stage])}
          </Button>
          {next && (
            <a
              class={`button${done ? ' primary' : ''}`}
              href={`#learn/${genre.id}/${next.technique}`}
            >
              {t(SAY.next(next.name))}
            </a>
          )}
        </div>
        {currentPuzzle.value && (
          <p>
            <a href="#play">{t(SAY.back)}</a>
          </p>
        )}
      </div>
    </div>
  );
}
