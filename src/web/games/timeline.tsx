import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { clockText } from '../../play/timer.js';
import type { Finding } from '../../train/review.js';
import type { Moment } from '../../train/timeline.js';
import { t } from '../shell/phrases.js';
import { Pager } from '../surface/pager.js';
import { Button } from '../ui/controls.js';
import { placeOf } from './places.js';
import { say } from './review-messages.js';

const MOVE_MS = 450;

interface TimelineProps {
  readonly timeline: readonly Moment[];
  readonly findings: readonly Finding[];
  readonly at: number;
  readonly onTurn: (moment: number) => void;
}

/** A bar for each moment, as tall as the pause that followed it, and the way to replay them. */
export function Timeline({ timeline, findings, at, onTurn }: TimelineProps): JSX.Element {
  const playing = useSignal(false);
  const last = timeline.length - 1;
  useEffect(() => {
    if (at === last) playing.value = false;
    const next = playing.value ? setTimeout(() => onTurn(at + 1), MOVE_MS) : undefined;
    return () => clearTimeout(next);
  }, [at, playing.value]);
  const toggle = (): void => {
    if (!playing.value && at === last) onTurn(0);
    playing.value = !playing.value;
  };
  const longest = timeline.reduce((most, { pause = 0 }) => Math.max(most, pause), 1);
  const kinds = new Map(findings.map((finding) => [placeOf(finding), finding.kind]));
  const time = timeline[at].at;
  return (
    <div class="timeline">
      <svg viewBox={`0 0 ${timeline.length} 1`} preserveAspectRatio="none" aria-hidden="true">
        <rect class="here" x={at} width="1" height="1" />
        {timeline.map(({ pause = 0 }, moment) => {
          const height = Math.max(kinds.has(moment) ? 0.3 : 0.06, pause / longest);
          return (
            <rect
              key={moment}
              class={kinds.get(moment)}
              x={moment + 0.1}
              y={1 - height}
              width="0.8"
              height={height}
            />
          );
        })}
      </svg>
      <div class="row">
        <Button
          icon={playing.value ? 'pause' : 'play'}
          label={t(playing.value ? say.stop : say.replay)}
          onClick={toggle}
        />
        <Pager of="move" first={0} index={at} count={timeline.length} onTurn={onTurn} />
        {timeline[last].at !== undefined && <span class="muted small">{clockText(time ?? 0)}</span>}
      </div>
    </div>
  );
}
