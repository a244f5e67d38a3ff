import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Phrase } from '../../board/language.js';
import { Button } from '../ui/controls.js';
import { t } from './phrases.js';

const MOST_SHOWN = 3;
const NEWS_LASTS_MS = 6000;
const DISMISS = { en: 'Dismiss', ja: '閉じる' };

interface Notice {
  readonly text: Phrase;
  readonly tone: 'news' | 'problem';
}

const notices = signal<readonly Notice[]>([]);

/** Tells the user something on any screen. News fades; a problem stays until it is dismissed. */
export function notify(text: Phrase, tone: Notice['tone'] = 'news'): void {
  if (notices.peek().some((other) => other.text.en === text.en)) return;
  const notice = { text, tone };
  notices.value = [...notices.peek(), notice].slice(-MOST_SHOWN);
  if (tone === 'news') setTimeout(() => dismiss(notice), NEWS_LASTS_MS);
}

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function Notices(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div
          key={notice.text.en}
          class={`notice ${notice.tone}`}
          role={notice.tone === 'problem' ? 'alert' : undefined}
        >
          <p>{t(notice.text)}</p>
          <Button kind="quiet" icon="close" label={t(DISMISS)} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
