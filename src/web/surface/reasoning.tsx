import { useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Marks } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import type { Step } from '../../explain/types.js';
import { Badge, Ghost, Grounds, Outline } from '../board/overlays.js';
import { t } from '../shell/phrases.js';
import { useShortcuts } from '../ui/listen.js';
import type { Stage } from './advice.js';
import { Facts, factsOnShow, FactWords } from './facts.js';
import { Fault } from './feedback-marks.js';
import { framesOf, type Frame } from './frames.js';
import { say } from './messages.js';
import './note.css';
import { Pager } from './pager.js';

const FRAME_MS = 900;
/** An argument of more lines than this is read one line at a time. */
const MOST_AT_ONCE = 6;

/** Which line of a step's argument is on show. A short what-if plays through once by itself. */
export function usePlayback(step: Step | undefined): Signal<number> {
  const frame = useSignal(0);
  useLayoutEffect(() => {
    const lines = step ? framesOf(step).length : 0;
    frame.value = step?.chain ? 0 : -1;
    if (!step?.chain || lines > MOST_AT_ONCE) return undefined;
    const last = lines - 1;
    let played = (frame.value = matchMedia('(prefers-reduced-motion: reduce)').matches ? last : 0);
    const playing = setInterval(() => {
      if (played >= last || frame.value !== played) clearInterval(playing);
      else frame.value = ++played;
    }, FRAME_MS);
    return () => clearInterval(playing);
  }, [step]);
  return frame;
}

interface MarksProps {
  readonly size: Puzzle;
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
            aside={Boolean(size.clues[cell])}
          />
        )),
      )}
      <Facts size={size} facts={stage === 'where' ? [] : factsOnShow(step, shown)} />
      {shown?.line.technique === 'contradiction' && <Fault size={size} cells={shown.line.focus} />}
      {stage === 'why' &&
        !shown &&
        decided.map((cell) => <Badge key={cell} size={size} cell={cell} tone="accent" text="?" />)}
    </g>
  );
}

/** What a step rests on, under `StepMarks`. */
export function StepGrounds({
  size,
  marks,
  step,
  stage,
  frame = 0,
}: MarksProps & { marks: Marks }): JSX.Element {
  const line = (stage === 'why' && framesOf(step)[frame]?.line) || step;
  const cells = stage === 'where' ? step.focus : [...new Set([...line.focus, ...line.because])];
  return <Grounds size={size} cells={cells} marks={marks} />;
}

interface ReasonProps {
  readonly step: Step;
  /** The line on show; -1 for the position before anything is supposed. */
  readonly frame: Signal<number>;
}

const wordsOf = ({ line, concludes }: Frame): string => t(concludes ? line.move : line.text);

/** A step's reason in words. Each line of an argument shows its own moment on the board. */
export function Reason(props: ReasonProps): JSX.Element {
  return (
    <>
      <Argument {...props} />
      <FactWords step={props.step} />
    </>
  );
}

/** The reason and then the conclusion. One that decides cells in turn gives the reason itself. */
export function ReasonAndMove(props: ReasonProps): JSX.Element {
  const { step } = props;
  const isWhole = step.move.en === step.text.en;
  return (
    <>
      {!isWhole && <Argument {...props} />}
      <FactWords step={step} />
      <p>{t(step.move)}</p>
    </>
  );
}

function Argument({ step, frame }: ReasonProps): JSX.Element {
  const frames = framesOf(step);
  const first = step.chain ? 0 : -1;
  const turn = (by: number) => (): void => {
    frame.value = Math.max(first, Math.min(frame.value + by, frames.length - 1));
  };
  useShortcuts({ '{': turn(-1), '}': turn(1) });
  if (frames.length === 0) return <p>{t(step.why)}</p>;
  const lines = <Lines frames={frames} frame={frame} />;
  if (step.chain && frames.length <= MOST_AT_ONCE) return lines;
  // A technique that rules out arrangements is told in a few sentences, and its cases are a footnote.
  if (step.length === 0) {
    return (
      <>
        <p>{t(step.why)}</p>
        <details>
          <summary>{t(say.eachCase)}</summary>
          {lines}
        </details>
      </>
    );
  }
  const shown = frames[frame.value] as Frame | undefined;
  return (
    <>
      <Pager
        of="line"
        index={frame.value - first}
        count={frames.length - first}
        onTurn={(index) => (frame.value = index + first)}
      />
      <p class="line-on-show">
        {shown ? wordsOf(shown) : t(say.cases(step.opening ?? step.where, step.cases?.length ?? 0))}
      </p>
      <details>
        <summary>{t(say.wholeArgument)}</summary>
        {step.chain ? lines : <p class="small">{t(step.why)}</p>}
      </details>
    </>
  );
}

function Lines({ frames, frame }: { frames: Frame[]; frame: Signal<number> }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const shown = useRef(frame.value);
  useLayoutEffect(() => {
    if (frame.value === shown.current + 1 && frames.length <= MOST_AT_ONCE)
      list.current?.children[frame.value]?.scrollIntoView({ block: 'nearest' });
    shown.current = frame.value;
  }, [frame.value]);
  return (
    <ol class="chain" ref={list}>
      {frames.map((each, index) => {
        const fails = each.line.technique === 'contradiction';
        return (
          <li
            key={index}
            class={each.opens ? 'opens' : undefined}
            style={{ '--depth': each.depth }}
          >
            <button
              type="button"
              aria-current={index === frame.value ? 'step' : undefined}
              onClick={() => (frame.value = index)}
            >
              <span class={fails ? 'number bad' : 'number'}>{fails ? '!' : each.sofar.length}</span>
              <span>{wordsOf(each)}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
