import { useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../board/geometry.js';
import { SHADED, type Marks } from '../../board/marks.js';
import { CELL, cellBox } from '../../draw/board.js';
import type { Step } from '../../explain/types.js';
import { Badge, Ghost, Outline, Tint } from '../board/overlays.js';
import { t } from '../shell/phrases.js';
import type { Stage } from './advice.js';
import { Fault } from './feedback-marks.js';

import './note.css';

const FRAME_MS = 900;
const EACH_CASE = { en: 'See each case on the board', ja: 'それぞれの場合を盤面で見る' };

/** One line of a what-if, with the lines of its own case that lead up to it. */
interface Frame {
  readonly line: Step;
  readonly sofar: readonly Step[];
}

function framesOf(step: Step): Frame[] {
  const chains = step.cases ?? (step.chain ? [step.chain] : []);
  return chains.flatMap((chain) =>
    chain.map((line, index) => ({ line, sofar: chain.slice(0, index + 1) })),
  );
}

/** Which line of a step's what-if is on show. It plays through once, unless the reader steps in. */
export function usePlayback(step: Step | undefined): Signal<number> {
  const frame = useSignal(0);
  useLayoutEffect(() => {
    // Cases wait to be chosen: there is no one story to play.
    const last = (step?.chain?.length ?? 0) - 1;
    let played = matchMedia('(prefers-reduced-motion: reduce)').matches ? last : Math.min(0, last);
    frame.value = played;
    const playing = setInterval(() => {
      if (played >= last || frame.value !== played) clearInterval(playing);
      else frame.value = ++played;
    }, FRAME_MS);
    return () => clearInterval(playing);
  }, [step]);
  return frame;
}

interface MarksProps {
  readonly size: Size;
  readonly step: Step;
  readonly stage: Stage;
  readonly frame?: number;
}

/** A step drawn on the board: where to look, what it rests on, and its what-if as ghosts. */
export function StepMarks({ size, step, stage, frame = 0 }: MarksProps): JSX.Element {
  const shown = stage === 'why' ? framesOf(step)[frame] : undefined;
  const decided = step.cells.map(({ cell }) => cell);
  return (
    <g class="step-marks">
      {stage === 'move' ? (
        <Outline size={size} cells={decided} tone="accent" />
      ) : (
        !shown && <Outline size={size} cells={step.focus} tone="warm" />
      )}
      {shown?.sofar.map((line, index) =>
        line.cells.map(({ cell, colour }) => (
          <Ghost
            key={`${index} ${cell}`}
            size={size}
            cell={cell}
            tone="accent"
            mark={colour}
            text={`${index + 1}`}
          />
        )),
      )}
      {shown?.line.technique === 'contradiction' && <Fault size={size} cells={shown.line.focus} />}
      {stage === 'why' &&
        !shown &&
        decided.map((cell) => <Badge key={cell} size={size} cell={cell} tone="accent" text="?" />)}
    </g>
  );
}

/** What a step rests on, under `StepMarks`: a wash, or on shaded cells, where a wash is mud, a line. */
export function StepGrounds({
  size,
  marks,
  step,
  stage,
  frame = 0,
}: MarksProps & { marks: Marks }): JSX.Element {
  const line = (stage === 'why' && framesOf(step)[frame]?.line) || step;
  const cells = stage === 'where' ? step.focus : [...new Set([...line.focus, ...line.because])];
  return (
    <>
      <Tint
        size={size}
        cells={cells.filter((cell) => marks[cell] !== SHADED)}
        tone="warm"
        opacity={0.3}
      />
      {cells
        .filter((cell) => marks[cell] === SHADED)
        .map((cell) => {
          const { x, y } = cellBox(size, cell);
          return (
            <rect
              key={cell}
              class="ground"
              x={x + 4}
              y={y + 4}
              width={CELL - 8}
              height={CELL - 8}
            />
          );
        })}
    </>
  );
}

/** A step's reason in words. A what-if is a numbered list, and each line shows its moment. */
export function Reason({ step, frame }: { step: Step; frame: Signal<number> }): JSX.Element {
  const frames = framesOf(step);
  const list = useRef<HTMLOListElement>(null);
  const shown = useRef(frame.value);
  useLayoutEffect(() => {
    if (frame.value === shown.current + 1)
      list.current?.children[frame.value]?.scrollIntoView({ block: 'nearest' });
    shown.current = frame.value;
  }, [frame.value]);
  if (frames.length === 0) return <p>{t(step.why)}</p>;
  const lines = (
    <ol class="chain" ref={list}>
      {frames.map(({ line, sofar }, index) => (
        <li key={index} class={sofar.length === 1 ? 'opens' : undefined}>
          <button
            type="button"
            aria-current={index === frame.value ? 'step' : undefined}
            onClick={() => (frame.value = index)}
          >
            <span class={line.technique === 'contradiction' ? 'number bad' : 'number'}>
              {line.technique === 'contradiction' ? '!' : sofar.length}
            </span>
            <span>{t(line.text)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
  if (step.chain) return lines;
  return (
    <>
      <p>{t(step.why)}</p>
      <details>
        <summary>{t(EACH_CASE)}</summary>
        {lines}
      </details>
    </>
  );
}
