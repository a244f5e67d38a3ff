import type { JSX } from 'preact';
import { genreById } from '../../genres/index.js';
import { redone, undone } from '../../set/draft.js';
import { backspaced, erased, keypadOf, typed } from '../../set/entry.js';
import { t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';
import { useShortcuts } from '../ui/listen.js';
import { bench } from './bench.js';

const SAY = {
  keypad: { en: 'Keypad', ja: 'キーパッド' },
  circle: { en: 'Blank circle', ja: '数字のない丸' },
  erase: { en: 'Erase the clue', ja: 'ヒントを消す' },
  undo: { en: 'Undo', ja: '戻す' },
  redo: { en: 'Redo', ja: '進む' },
};

const undo = (): void => bench.update(undone(bench.draft.value));
const redo = (): void => bench.update(redone(bench.draft.value));

/** Applies a key, named as `KeyboardEvent` does, to the selected cell. False if it means nothing. */
export function pressKey(key: string): boolean {
  const [draft, cell] = [bench.draft.value, bench.cell];
  if (key === 'Backspace') bench.update(backspaced(draft, cell));
  else if (key === 'Delete' || key === ' ') bench.update(erased(draft, cell));
  else if (key === 'Enter' || key === 'Escape') bench.settle();
  else {
    const next = key.length === 1 ? typed(draft, cell, key) : undefined;
    if (!next) return false;
    bench.update(next);
  }
  return true;
}

export function Keypad(): JSX.Element {
  const { puzzle, past, future } = bench.draft.value;
  const circles = genreById(puzzle.genre).spelling.shape === 'circle';
  useShortcuts({ z: undo, y: redo, 'mod+z': undo, 'mod+y': redo, 'mod+shift+z': redo });
  return (
    // A click leaves the focus on the board, so that the arrow keys go on working.
    <div
      class="keypad"
      data-repeats
      role="group"
      aria-label={t(SAY.keypad)}
      onMouseDown={(event) => event.preventDefault()}
    >
      {keypadOf(puzzle.genre, puzzle).map((key) => (
        <Button
          key={key}
          label={circles && key === '?' ? t(SAY.circle) : undefined}
          onClick={() => pressKey(key)}
        >
          {circles && key === '?' ? <span class="blank-circle" /> : key}
        </Button>
      ))}
      <Button icon="trash" label={t(SAY.erase)} onClick={() => pressKey('Delete')} />
      <Button icon="undo" label={t(SAY.undo)} disabled={past.length === 0} onClick={undo} />
      <Button icon="redo" label={t(SAY.redo)} disabled={future.length === 0} onClick={redo} />
    </div>
  );
}
