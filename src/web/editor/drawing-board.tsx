import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Marks } from '../../board/marks.js';
import { orbit } from '../../board/symmetry.js';
import { Board } from '../board/board.js';
import { Outline } from '../board/overlays.js';
import { t } from '../shell/phrases.js';
import type { Analysis } from './analysis.js';
import { bench } from './bench.js';
import { pressKey } from './keypad.js';
import { sceneOf } from './scene.js';
import { previewed } from './view.js';

const LABEL = { en: 'Clues', ja: '問題の盤面' };
const LINGER_MS = 250;

/** The last marks stay a moment after an edit, so that the board does not blink at each key. */
function useLingering(marks: Marks | undefined, analysis: Analysis): Marks | undefined {
  const last = useRef(marks);
  const overdue = useSignal<Analysis>();
  useEffect(() => {
    const timer = setTimeout(() => (overdue.value = analysis), LINGER_MS);
    return () => clearTimeout(timer);
  }, [analysis]);
  const stale = overdue.value === analysis || last.current?.length !== analysis.puzzle.clues.length;
  if (marks || stale) last.current = marks;
  return last.current;
}

function select(): void {
  previewed.value = undefined;
  bench.settle();
}

/** The board on which clues are typed. */
export function DrawingBoard({ analysis }: { analysis: Analysis }): JSX.Element {
  const { puzzle, symmetry } = bench.draft.value;
  const scene = sceneOf(analysis, bench.attempt.value.game.value.marks);
  const partners = orbit(puzzle, bench.cell, symmetry).slice(1);
  const onKey = (event: KeyboardEvent, cell: number): void => {
    if (cell !== bench.draft.value.typing?.into) bench.settle();
    if (pressKey(event.key)) event.preventDefault();
  };
  return (
    <Board
      puzzle={scene.puzzle ?? puzzle}
      label={t(LABEL)}
      marks={useLingering(scene.marks, analysis)}
      notes={scene.notes}
      under={scene.under}
      cursor={bench.cursor}
      selecting
      input={{ press: select }}
      onKey={onKey}
    >
      {scene.over}
      <Outline size={puzzle} cells={partners} tone="accent" dashed />
    </Board>
  );
}
