import type { ComponentChildren, JSX } from 'preact';
import type { Phrase } from '../../board/language.js';
import { MAX_TRIALS } from '../../play/moves.js';
import { t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';
import { Icon } from '../ui/icons.js';
import type { Coach } from './coach.js';
import { dotsFirst, type Session } from './session.js';
import { HELP } from './words.js';

const SAY = {
  tools: { en: 'Tools', ja: '道具' },
  shade: { en: 'Shade', ja: '黒から' },
  dot: { en: 'Dot', ja: '白から' },
  swap: { en: 'comes first; press to swap', ja: '（押すと入れ替え）' },
  where: { en: 'Why?', ja: '理由' },
  why: { en: 'Fill in', ja: '埋める' },
  move: HELP.hint,
  trial: (depth: number): Phrase => ({ en: `Trial ${depth}`, ja: `仮置き${depth}` }),
};

interface ToolProps {
  readonly name: Phrase;
  readonly primary?: boolean;
  readonly idle?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

/** An idle tool is not `disabled`, which would drop the keyboard's place. */
function Tool({ name, primary, idle, onClick, children }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${primary ? 'primary' : 'quiet'}`}
      aria-disabled={idle}
      onClick={onClick}
    >
      <span>{t(name)}</span>
      {children}
    </button>
  );
}

export function Tools({
  session,
  coach,
  onMore,
}: {
  session: Session;
  coach: Coach;
  onMore: () => void;
}): JSX.Element {
  const { done, moves, trials } = session.game.value;
  const advice = coach.advice.value;
  return (
    <div class="tools" data-repeats role="group" aria-label={t(SAY.tools)}>
      <Tool name={HELP.undo} idle={done === 0} onClick={() => session.undo()}>
        <Icon name="undo" />
      </Tool>
      <Tool name={HELP.redo} idle={done === moves.length} onClick={() => session.redo()}>
        <Icon name="redo" />
      </Tool>
      <Tool
        name={dotsFirst.value ? SAY.dot : SAY.shade}
        onClick={() => (dotsFirst.value = !dotsFirst.value)}
      >
        <span class={`pen${dotsFirst.value ? ' dot' : ''}`} />
        <span class="unseen">{t(SAY.swap)}</span>
      </Tool>
      <Tool
        primary
        name={advice?.kind === 'hint' ? SAY[advice.stage] : HELP.hint}
        onClick={() => coach.hint()}
      >
        <Icon name="hint" />
      </Tool>
      <Tool
        name={HELP.trial}
        idle={trials.length === MAX_TRIALS}
        onClick={() => session.play('try')}
      >
        <Icon name="trial" />
      </Tool>
      <Tool name={HELP.check} onClick={() => coach.check()}>
        <Icon name="check" />
      </Tool>
      <Tool name={HELP.more} onClick={onMore}>
        <Icon name="more" />
      </Tool>
    </div>
  );
}

export function TrialBar({ session }: { session: Session }): JSX.Element | null {
  const depth = session.game.value.trials.length;
  if (depth === 0) return null;
  return (
    <div class="trial-bar">
      <Icon name="trial" />
      <strong>{t(SAY.trial(depth))}</strong>
      <Button onClick={() => session.play('keep')}>{t(HELP.keep)}</Button>
      <Button onClick={() => session.play('drop')}>{t(HELP.drop)}</Button>
    </div>
  );
}
