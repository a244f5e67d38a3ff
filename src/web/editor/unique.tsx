import type { JSX } from 'preact';
import { counted, type Phrase } from '../../board/language.js';
import { DIFFICULTY_NAMES } from '../../explain/difficulty.js';
import { withChanges } from '../../set/draft.js';
import type { Redundancy } from '../../set/redundancy.js';
import type { Route } from '../../set/route.js';
import { rungsOf } from '../../solve/rungs.js';
import { t } from '../shell/phrases.js';
import { Leafing } from '../surface/leafing.js';
import { Reason } from '../surface/reasoning.js';
import { Button, Choice } from '../ui/controls.js';
import type { Analysis } from './analysis.js';
import { bench } from './bench.js';
import { changeText } from './change-text.js';
import { HeatKey } from './heat.js';
import { lineShown, showStep, stepShown, uniqueView, VIEW_WORDS } from './view.js';

const SAY = {
  grade: ({ grade: { difficulty, score }, steps }: Route, rung: Phrase) => ({
    en: `${DIFFICULTY_NAMES[difficulty].en}: score ${score.toFixed(2)}, ${counted(steps.length, 'step')}, needing “${rung.en}”.`,
    ja: `${DIFFICULTY_NAMES[difficulty].ja}：スコア${score.toFixed(2)}、${steps.length}手、必要な考え方は「${rung.ja}」。`,
  }),
  search: { en: 'Search', ja: '探索' },
  hardest: { en: 'Hardest step', ja: 'いちばん難しい手' },
  spare: { en: 'Redundant clues', ja: 'なくてもよいヒント' },
  alone: {
    en: 'Make any one of these changes and the puzzle stays unique. With two it may not.',
    ja: 'どれか1つなら唯一解のままです。2つ同時だと崩れることがあります。',
  },
  needed: { en: 'None: every clue is needed.', ja: 'ありません。すべてのヒントが必要です。' },
  undecided: (count: number) => ({
    en: `${counted(count, 'clue')} could not be judged yet.`,
    ja: `ヒント${count}個はまだ判定できていません。`,
  }),
  apply: { en: 'Apply', ja: '適用' },
};

export function Unique({ analysis }: { analysis: Analysis }): JSX.Element {
  const { route, redundancy } = analysis.findings.value;
  const view = uniqueView.value;
  return (
    <>
      <Choice
        label={t(VIEW_WORDS.show)}
        value={view}
        options={(['answer', 'heat', 'path', 'own'] as const).map((value) => ({
          value,
          text: t(VIEW_WORDS[value]),
        }))}
        onChange={(value) => (uniqueView.value = value)}
      />
      {route && view === 'heat' && <HeatKey />}
      {route?.steps[0] && view === 'path' && <Path route={route} />}
      {route && <p>{t(SAY.grade(route, rungName(route)))}</p>}
      {redundancy && <Spares {...redundancy} />}
    </>
  );
}

function rungName({ grade }: Route): Phrase {
  return rungsOf(bench.puzzle.genre).find(({ id }) => id === grade.rung)?.name ?? SAY.search;
}

function Path({ route: { steps, hardest } }: { route: Route }): JSX.Element {
  const index = stepShown.value;
  const step = steps[index];
  return (
    <div class="stack tight card">
      <Leafing index={index} count={steps.length} onTurn={showStep} />
      <div aria-live="polite">
        <p class="eyebrow">
          {t(step.name)} · {t(DIFFICULTY_NAMES[step.difficulty])}
        </p>
        <Reason step={step} frame={lineShown} />
        <p>{t(step.move)}</p>
      </div>
      <Button onClick={() => showStep(hardest)}>{t(SAY.hardest)}</Button>
    </div>
  );
}

function Spares({ spare, undecided }: Redundancy): JSX.Element {
  const { puzzle } = bench;
  return (
    <section class="stack tight" aria-label={t(SAY.spare)}>
      <h2>{t(SAY.spare)}</h2>
      <p class="muted small">
        {spare.length > 0 ? t(SAY.alone) : undecided === 0 && t(SAY.needed)}{' '}
        {undecided > 0 && t(SAY.undecided(undecided))}
      </p>
      <ul class="entries">
        {spare.map((change) => (
          <li key={change.cell}>
            <p>{t(changeText(puzzle, change))}</p>
            <Button onClick={() => bench.edit(withChanges(puzzle, [change]))}>
              {t(SAY.apply)}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
