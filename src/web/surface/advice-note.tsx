import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { counted, type Phrase } from '../../board/language.js';
import type { Step } from '../../explain/types.js';
import { t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';
import type { Advice } from './advice.js';
import type { Coach } from './coach.js';
import { Leafing } from './leafing.js';
import { Reason } from './reasoning.js';
import { HELP } from './words.js';

const SAY = {
  where: { en: 'Where to look', ja: '注目する場所' },
  lesson: { en: 'Lesson', ja: '解説' },
  dismiss: { en: 'Dismiss', ja: '閉じる' },
  thinking: { en: 'Thinking…', ja: '考えています…' },
  pick: { en: 'Choose the cell to explain.', ja: '理由を知りたいマスを選んでください。' },
  pickGroup: {
    en: 'Choose a cell to see all that is joined to it. Nothing is marked.',
    ja: 'マスを選ぶと、つながっているマスを示します。盤面は変わりません。',
  },
  group: (cells: number): Phrase => ({
    en: `A group of ${counted(cells, 'cell')}.`,
    ja: `${cells}マスのつながりです。`,
  }),
  adopt: { en: 'Play on from here', ja: 'ここから続ける' },
};

interface AdviceProps {
  readonly coach: Coach;
  readonly genre: string;
  readonly frame: Signal<number>;
}

/** What the coach has to say, if anything. */
export function AdviceNote(props: AdviceProps): JSX.Element | null {
  const { coach } = props;
  const advice = coach.advice.value;
  if (!advice && !coach.thinking.value) return null;
  const wrong = advice?.kind === 'words' && advice.faults?.length;
  return (
    <div class={`note${wrong ? ' wrong' : ''}${advice ? '' : ' waiting'}`}>
      <Button kind="quiet" icon="close" label={t(SAY.dismiss)} onClick={() => coach.dismiss()} />
      {advice ? contentOf(advice, props) : <p class="muted">{t(SAY.thinking)}</p>}
    </div>
  );
}

function contentOf(advice: Advice, { coach, genre, frame }: AdviceProps): ComponentChildren {
  switch (advice.kind) {
    case 'words':
      return (
        <>
          <p>{t(advice.text)}</p>
          {advice.offersRewind && <Button onClick={() => coach.rewind()}>{t(HELP.rewind)}</Button>}
        </>
      );
    case 'pick':
      return <p>{t(SAY.pick)}</p>;
    case 'group':
      return <p>{t(advice.cells.length > 0 ? SAY.group(advice.cells.length) : SAY.pickGroup)}</p>;
    case 'hint':
      return advice.stage === 'where' ? (
        <>
          <h2>{t(SAY.where)}</h2>
          <p>{t(advice.step.where)}</p>
        </>
      ) : (
        <>
          <Technique step={advice.step} genre={genre} />
          {advice.stage === 'why' ? (
            <Reason step={advice.step} frame={frame} />
          ) : (
            <p>{t(advice.step.length === 0 ? advice.step.text : advice.step.move)}</p>
          )}
        </>
      );
    case 'path': {
      const step = advice.steps[advice.index];
      const atEnd = advice.index === advice.steps.length - 1;
      return (
        <>
          <Leafing
            index={advice.index}
            count={advice.steps.length}
            onTurn={(index) => coach.turnTo(index)}
          />
          <Technique step={step} genre={genre} />
          <Reason step={step} frame={frame} />
          <p>{t(step.move)}</p>
          {atEnd && advice.ending && <p class="muted">{t(advice.ending)}</p>}
          <Button onClick={() => coach.adoptPath()}>{t(SAY.adopt)}</Button>
        </>
      );
    }
  }
}

function Technique({ step, genre }: { step: Step; genre: string }): JSX.Element {
  return (
    <div class="technique">
      <h2>{t(step.name)}</h2>
      {step.technique !== 'search' && (
        <a href={`#learn/${genre}/${step.technique}`}>{t(SAY.lesson)}</a>
      )}
    </div>
  );
}
