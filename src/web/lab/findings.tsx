import type { JSX } from 'preact';
import type { Outcome } from '../../study/claims.js';
import { t } from '../shell/phrases.js';
import { say } from './messages.js';
import { withNames } from './names.js';
import type { Results } from './worker.js';

const TONES: Record<Outcome, string> = {
  reproduced: 'good',
  different: 'warm',
  refuted: 'bad',
  undecided: 'muted',
};

export function Findings({ findings, tables }: Results): JSX.Element {
  const short = tables.some(({ rows }) => rows.some((row) => row.short));
  const undecided = findings.filter(({ outcome }) => outcome === 'undecided').length;
  return (
    <section class="stack">
      <h3>{t(say.claims)}</h3>
      {short && undecided > 0 && <p class="caution">{t(say.needsBoards(undecided))}</p>}
      <ul class="stack claims">
        {findings.map(({ genre, claim, published, ours, outcome }, index) => (
          <li key={index} class="card">
            <p>
              <b class={TONES[outcome]}>
                {t(short && outcome === 'undecided' ? say.tooFew : say[outcome])}
              </b>{' '}
              {t(withNames(claim, genre))}
            </p>
            <p class="small muted">
              {t(say.published)}: {t(published)}
            </p>
            <p class="small muted">
              {t(say.ours)}: {t(ours)}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
