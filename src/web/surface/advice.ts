import type { Phrase } from '../../board/language.js';
import { OPEN, opposite, withMoves, type Marks } from '../../board/marks.js';
import type { Step } from '../../explain/types.js';
import type { Change } from '../../play/moves.js';

/** A hint goes from where to look, to why, to the move. */
export type Stage = 'where' | 'why' | 'move';

/** What the coach is telling the player. */
export type Advice =
  | {
      readonly kind: 'words';
      readonly text: Phrase;
      /** Groups of cells to mark as wrong. */
      readonly faults?: readonly (readonly number[])[];
      readonly offersRewind?: boolean;
    }
  | { readonly kind: 'hint'; readonly step: Step; readonly stage: Stage }
  | Path
  /** The next press picks a cell to explain, and marks nothing. */
  | { readonly kind: 'pick' }
  /** Each press shows a group of like cells, and marks nothing. */
  | { readonly kind: 'group'; readonly cells: readonly number[] };

/** Steps to leaf through. They are shown on the board, but not played. */
export interface Path {
  readonly kind: 'path';
  readonly from: Marks;
  readonly steps: readonly Step[];
  readonly index: number;
  /** What to say at the last step. */
  readonly ending?: Phrase;
}

export function changesOf(step: Step): Change[] {
  return step.cells.map(({ cell, colour }) => [cell, colour]);
}

/** The board before the path's current step, or after it. */
export function marksOnPath({ from, steps, index }: Path, when: 'before' | 'after'): Marks {
  const taken = steps.slice(0, when === 'after' ? index + 1 : index);
  return withMoves(
    from,
    taken.flatMap(({ cells }) => cells),
  );
}

/** A hint stays while the player works on it: its grounds stand, and some of its cells are open. */
export function outlasts(advice: Advice, before: Marks, after: Marks): boolean {
  if (advice.kind !== 'hint' || advice.stage === 'move') return false;
  const { because, cells } = advice.step;
  return (
    because.every((cell) => after[cell] === before[cell]) &&
    cells.some(({ cell }) => after[cell] === OPEN) &&
    cells.every(({ cell, colour }) => after[cell] !== opposite(colour))
  );
}
