import type { JSX } from 'preact';
import type { Phrase } from '../../board/language.js';
import type { Finding, Outcome } from '../../study/claims.js';
import { t } from '../shell/phrases.js';

const SAY = {
  title: { en: 'Claims published by SEN LLC', ja: 'SEN LLCが公表した値との比較' },
  published: { en: 'Published', ja: '公表値' },
  ours: { en: 'Measured', ja: '測定値' },
};

const OUTCOMES: Record<Outcome, Phrase & { tone: string }> = {
  reproduced: { en: 'reproduced', ja: '再現', tone: 'good' },
  different: { en: 'different', ja: '不一致', tone: 'warm' },
  refuted: { en: 'refuted', ja: '反例あり', tone: 'bad' },
  undecided: { en: 'undecided', ja: '判定できず', tone: 'muted' },
};

export function Findings({ findings }: { findings: readonly Finding[] }): JSX.Element {
  return (
    <section class="stack">
      <h3>{t(SAY.title)}</h3>
      <ul class="stack findings">
        {findings.map(({ claim, published, ours, outcome }, index) => (
          <li key={index} class="card">
            <p>
              <b class={OUTCOMES[outcome].tone}>{t(OUTCOMES[outcome])}</b> {t(claim)}
            </p>
            <p class="small muted">
              {t(SAY.published)}: {t(published)}
            </p>
            <p class="small muted">
              {t(SAY.ours)}: {t(ours)}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
