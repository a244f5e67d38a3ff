import type { JSX } from 'preact';
import type { Phrase } from '../../board/language.js';
import { DIFFICULTY_NAMES } from '../../explain/difficulty.js';
import type { Status } from '../../solve/verdict.js';
import { t } from '../shell/phrases.js';
import { Icon, type IconName } from '../ui/icons.js';
import type { Analysis } from './analysis.js';

const LOOKS: Record<Status | 'working', { icon: IconName; name: Phrase }> = {
  working: { icon: 'more', name: { en: 'Still working', ja: '計算中' } },
  unique: { icon: 'check', name: { en: 'Unique', ja: '唯一解' } },
  multiple: { icon: 'trial', name: { en: 'Several answers', ja: '複数解' } },
  none: { icon: 'close', name: { en: 'No answer', ja: '解なし' } },
  unknown: { icon: 'pause', name: { en: 'Not known yet', ja: '未判定' } },
};

const DISPUTED = { en: 'depends on a disputed rule', ja: 'ルールの解釈による' };

/** The verdict in a few words. */
export function StatusLine({ analysis }: { analysis: Analysis }): JSX.Element {
  const status = analysis.verdict.value?.status ?? 'working';
  const { route, disputes } = analysis.findings.value;
  const { icon, name } = LOOKS[status];
  const asides = [route && DIFFICULTY_NAMES[route.grade.difficulty], disputes?.[0] && DISPUTED];
  return (
    <p class={`verdict ${status}`} role="status" data-testid="verdict">
      <Icon name={icon} />
      <strong>{t(name)}</strong>
      <span class="muted">{asides.map((aside) => aside && ` · ${t(aside)}`)}</span>
    </p>
  );
}
