import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Marks } from '../../board/marks.js';
import { orbit } from '../../board/symmetry.js';
import { symmetryOf } from '../../set/draft.js';
import { Board } from '../board/board.js';
import { Outline } from '../board/overlays.js';
import { t } from '../shell/phrases.js';
import type { Analysis } from './report/analysis.js';
import { editor } from './state.js';
import { pressKey } from './keypad.js';
import { displayOf } from './report/display.js';
import { endPreview } from './report/view.js';
import { say } from './messages.js';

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
  endPreview();
  editor.settle();
}

/** The board on which clues are typed. */
export function DrawingBoard({ analysis }: { analysis: Analysis }): JSX.Element {
  const { puzzle } = editor;
  const display = displayOf(analysis, editor.session.value.game.value.marks);
  const partners = orbit(puzzle, editor.cell, symmetryOf(editor.draft.value)).slice(1);
  const onKey = (event: KeyboardEvent, cell: number): void => {
    if (cell !== editor.draft.value.typing?.into) editor.settle();
    if (pressKey(event.key)) event.preventDefault();
  };
  return (
    <Board
      puzzle={display.puzzle ?? puzzle}
      label={t(say.boardName)}
      marks={useLingering(display.marks, analysis)}
      notes={display.notes}
      under={display.under}
      cursor={editor.cursor}
      selecting
      input={{ press: select }}
      onKey={onKey}
    >
      {display.over}
      <Outline size={puzzle} cells={partners} tone="accent" dashed />
    </Board>
  );
}
