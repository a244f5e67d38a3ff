import type { JSX } from 'preact';
import { genreById } from '../../genres/index.js';
import { redone, undone } from '../../set/draft.js';
import { backspaced, erased, keypadOf, typed } from '../../set/entry.js';
import { t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';
import { isTaken, useShortcuts, useWindowEvent } from '../ui/listen.js';
import { editor } from './state.js';
import { say } from './messages.js';

/** Keys that a focused button or choice needs for itself. */
const CONTROL_KEYS = [' ', 'Enter', 'Escape'];

const undo = (): void => editor.update(undone(editor.draft.value));
const redo = (): void => editor.update(redone(editor.draft.value));

/** Applies a key, named as `KeyboardEvent` does, to the selected cell. False if it means nothing. */
export function pressKey(key: string): boolean {
  const [draft, cell] = [editor.draft.value, editor.cell];
  if (key === 'Backspace') editor.update(backspaced(draft, cell));
  else if (key === 'Delete' || key === ' ') editor.update(erased(draft, cell));
  else if (key === 'Enter' || key === 'Escape') editor.settle();
  else {
    const next = key.length === 1 ? typed(draft, cell, key) : undefined;
    if (!next) return false;
    editor.update(next);
  }
  return true;
}

/** A digit is for the selected cell wherever the focus is, unless that is a place to type. */
function pressStrayKey(event: KeyboardEvent): void {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (event.defaultPrevented || modified || isTaken(event)) return;
  if (!CONTROL_KEYS.includes(event.key) && pressKey(event.key)) event.preventDefault();
}

export function Keypad(): JSX.Element {
  const { puzzle, past, future } = editor.draft.value;
  const circles = genreById(puzzle.genre).spelling.shape === 'circle';
  useShortcuts({ z: undo, y: redo, 'mod+z': undo, 'mod+y': redo, 'mod+shift+z': redo });
  useWindowEvent('keydown', pressStrayKey);
  return (
    // A click leaves the focus on the board, so that the arrow keys go on working.
    <div
      class="keypad"
      data-repeats
      role="group"
      aria-label={t(say.keypad)}
      onMouseDown={(event) => event.preventDefault()}
    >
      {keypadOf(puzzle.genre, puzzle).map((key) => (
        <Button
          key={key}
          label={circles && key === '?' ? t(say.circle) : undefined}
          onClick={() => pressKey(key)}
        >
          {circles && key === '?' ? <span class="blank-circle" /> : key}
        </Button>
      ))}
      <Button icon="trash" label={t(say.erase)} onClick={() => pressKey('Delete')} />
      <Button icon="undo" label={t(say.undo)} disabled={past.length === 0} onClick={undo} />
      <Button icon="redo" label={t(say.redo)} disabled={future.length === 0} onClick={redo} />
    </div>
  );
}
