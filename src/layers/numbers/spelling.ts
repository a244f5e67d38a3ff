import type { ClueSpelling } from '../../parts/spelling.js';

const TYPED_BLANK = /^[o○◯〇⚪?]$/iu;

/** One number up to `largest`, or none. */
export function numberSpelling(
  shape: 'circle' | 'number' | 'corner',
  range: ClueSpelling['range'],
  largest: number,
): ClueSpelling {
  const blank = shape === 'circle' ? 'o' : '?';
  return {
    shape,
    range,
    isClue: (clue) => clue.length === 1 && (clue[0] === '?' || clue[0] <= largest),

    readText(text) {
      const typed = text.normalize('NFKC').trim();
      if (TYPED_BLANK.test(typed)) return ['?'];
      return /^\d{1,6}$/.test(typed) && Number(typed) <= largest ? [Number(typed)] : undefined;
    },

    writeText: ([value]) => (value === '?' ? blank : String(value)),
  };
}
