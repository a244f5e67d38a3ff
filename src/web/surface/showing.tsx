// Steps shown on a board that is not being played: in a drill or a review.
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Marks } from '../../board/marks.js';
import type { Step } from '../../explain/types.js';
import { marksOnPath } from './advice.js';
import { Pager } from './pager.js';
import { ReasonAndMove, usePlayback } from './reasoning.js';

export interface Showing {
  readonly step: Step;
  /** The board that the step on show is made on. */
  readonly marks: Marks;
  readonly frame: Signal<number>;
  readonly index: number;
  readonly count: number;
  readonly onTurn: (index: number) => void;
}

/** Which of some steps is on show, if there are any. Other steps start again at their first. */
export function useShowing(from: Marks, steps: readonly Step[] = []): Showing | undefined {
  const [turned, setTurned] = useState({ steps, index: 0 });
  const index = turned.steps === steps ? turned.index : 0;
  const step = steps.at(index);
  const frame = usePlayback(step);
  const marks = marksOnPath({ kind: 'path', from, steps, index }, 'before');
  const onTurn = (to: number): void => setTurned({ steps, index: to });
  return step && { step, marks, frame, index, count: steps.length, onTurn };
}

export function ShowingWords({ step, frame, index, count, onTurn }: Showing): JSX.Element {
  return (
    <>
      {count > 1 && <Pager index={index} count={count} onTurn={onTurn} />}
      <ReasonAndMove step={step} frame={frame} />
    </>
  );
}
