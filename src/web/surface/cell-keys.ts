import { OPEN, SHADED, WHITE, type Mark } from '../../board/marks.js';
import type { Session } from './session.js';

export const MARK_KEYS = new Map(
  Object.entries<Mark>({
    s: SHADED,
    '1': SHADED,
    d: WHITE,
    '2': WHITE,
    '.': WHITE,
    backspace: OPEN,
    delete: OPEN,
    '0': OPEN,
  }),
);

/** The keys that mark the cell under the cursor. */
export function cellKeys(session: Session): (event: KeyboardEvent, cell: number) => void {
  let lastMade: Mark = SHADED;
  return (event, cell) => {
    const key = event.key.toLowerCase();
    const mark = MARK_KEYS.get(key);
    const before = session.game.value;
    if (key === ' ' || key === 'enter') {
      session.press(cell, event.shiftKey);
      session.release();
    } else if (mark !== undefined) {
      session.play([[cell, before.marks[cell] === mark ? OPEN : mark]]);
    } else if (event.shiftKey && key.startsWith('arrow')) {
      session.play([[cell, lastMade]]);
    } else {
      return;
    }
    if (session.game.value !== before) lastMade = session.game.value.marks[cell] as Mark;
    event.preventDefault();
  };
}
