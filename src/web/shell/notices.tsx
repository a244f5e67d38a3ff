import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import type { Phrase } from '../../board/language.js';
import { Button } from '../ui/controls.js';
import { say } from './messages.js';
import { t } from './phrases.js';

const MOST_SHOWN = 3;
const NEWS_LASTS_MS = 6000;
const OFFER_LASTS_MS = 20_000;

interface Notice {
  readonly id: number;
  readonly text: Phrase;
  readonly tone: 'news' | 'problem';
  readonly action?: { readonly name: Phrase; readonly run: () => unknown };
}

/** Takes a notice down early, once it is no longer so. */
export type Withdraw = () => void;

const notices = signal<readonly Notice[]>([]);
const places = signal<readonly string[]>([]);
let lastId = 0;

/** Tells the user something on any screen. News fades; a problem stays until it is dismissed. */
export function notify(text: Phrase, tone: Notice['tone'] = 'news'): Withdraw {
  const same = notices.peek().find((other) => !other.action && other.text.en === text.en);
  return same ? () => dismiss(same) : show({ text, tone }, tone === 'news' && NEWS_LASTS_MS);
}

/** Says what has happened, with a button that can be pressed once. */
export function offer(text: Phrase, name: Phrase, run: () => unknown): Withdraw {
  return show({ text, tone: 'news', action: { name, run } }, OFFER_LASTS_MS);
}

/** Says what was done, with Undo. A destructive action does this instead of asking first. */
export function notifyDone(text: Phrase, undo: () => unknown): Withdraw {
  return offer(text, say.undo, undo);
}

function show(content: Omit<Notice, 'id'>, lasts: number | false): Withdraw {
  const notice = { ...content, id: ++lastId };
  notices.value = [...notices.peek(), notice].slice(-MOST_SHOWN);
  if (lasts) setTimeout(() => dismiss(notice), lasts);
  return () => dismiss(notice);
}

function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

function act(notice: Notice): void {
  if (!notices.peek().includes(notice)) return;
  dismiss(notice);
  notice.action?.run();
}

/** A modal makes the page behind it inert, so it holds one of these too. The newest one speaks. */
export function Notices(): JSX.Element {
  const place = useId();
  useLayoutEffect(() => {
    places.value = [...places.peek(), place];
    return () => void (places.value = places.peek().filter((other) => other !== place));
  }, []);
  const shown = places.value.at(-1) === place ? notices.value : [];
  return (
    <div class="notices" aria-live="polite">
      {shown.map((notice) => (
        <div
          key={notice.id}
          class={`notice ${notice.tone}`}
          role={notice.tone === 'problem' ? 'alert' : undefined}
        >
          <p>{t(notice.text)}</p>
          {notice.action && <Button onClick={() => act(notice)}>{t(notice.action.name)}</Button>}
          <Button
            kind="quiet"
            icon="close"
            label={t(say.dismiss)}
            onClick={() => dismiss(notice)}
          />
        </div>
      ))}
    </div>
  );
}
