import { OPEN, SHADED, WHITE, type Mark } from '../../board/marks.js';
import type { Session } from './session.js';

const MARK_KEYS: Readonly<Record<string, Mark>> = {
  s: SHADED,
  '1': SHADED,
  d: WHITE,
  '2': WHITE,
  '.': WHITE,
  backspace: OPEN,
  delete: OPEN,
  '0': OPEN,
};

/** The keys that mark the cell under the cursor. */
export function cellKeys(session: Session): (event: KeyboardEvent, cell: number) => void {
  let lastMade: Mark = SHADED;
  return (event, cell) => {
    const key = event.key.toLowerCase();
    const before = session.game.value;
    if (key === ' ' || key === 'enter') {
      session.press(cell, event.shiftKey);
      session.release();
    } else if (Object.hasOwn(MARK_KEYS, key)) {
      session.play([[cell, before.marks[cell] === MARK_KEYS[key] ? OPEN : MARK_KEYS[key]]]);
    } else if (event.shiftKey && key.startsWith('arrow')) {
      session.play([[cell, lastMade]]);
    } else {
      return;
    }
    if (session.game.value !== before) lastMade = session.game.value.marks[cell] as Mark;
    event.preventDefault();
  };
}
