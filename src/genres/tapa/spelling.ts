import type { ClueValue } from '../../board/puzzle.js';
import type { ClueSpelling } from '../spelling.js';

/** Several numbers are the digits of one value, with 0 for `?`, written in base 36. */
const PACKINGS = [
  { count: 2, radix: 6, base: 360 },
  { count: 3, radix: 4, base: 396 },
  { count: 4, radix: 2, base: 460 },
];
const FOUR_ONES = '9';
const LONE_QUESTION = '.';

export const tapaSpelling: ClueSpelling = {
  shape: 'list',

  range: () => ({ min: 0, max: 8 }),

  readText(text) {
    const digits = text.normalize('NFKC').replace(/[\s,+、]/g, '');
    if (!/^[\d?]{1,4}$/.test(digits)) return undefined;
    // No run is 9 long, so janko.at writes ? that way.
    const clue = Array.from(digits, (digit): ClueValue => (/[9?]/.test(digit) ? '?' : +digit));
    return tapaSpelling.writeLinkToken(clue) === undefined ? undefined : clue;
  },

  writeText: (clue) => clue.join(','),

  linkTokenLength(first) {
    if (/[a-f]/.test(first)) return 2;
    return /[0-9.]/.test(first) ? 1 : 0;
  },

  readLinkToken(token) {
    if (token === LONE_QUESTION) return ['?'];
    if (token === FOUR_ONES) return [1, 1, 1, 1];
    if (token.length === 1) return [Number(token)];
    if (!/^.[0-9a-z]$/.test(token)) return undefined;
    const value = parseInt(token, 36);
    const packing = PACKINGS.find(({ count, radix, base }) => value < base + radix ** count);
    if (!packing) return undefined;
    const digits = (value - packing.base).toString(packing.radix).padStart(packing.count, '0');
    return Array.from(digits, (digit): ClueValue => Number(digit) || '?');
  },

  writeLinkToken(clue) {
    if (clue.length === 1) {
      const [value] = clue;
      if (value === '?') return LONE_QUESTION;
      return value <= 8 ? String(value) : undefined;
    }
    if (clue.length === 4 && clue.every((value) => value === 1)) return FOUR_ONES;
    const packing = PACKINGS.find(({ count }) => count === clue.length);
    if (!packing || clue.some((value) => value !== '?' && (value < 1 || value >= packing.radix))) {
      return undefined;
    }
    const digits = clue.map((value) => (value === '?' ? 0 : value)).join('');
    return (packing.base + parseInt(digits, packing.radix)).toString(36);
  },
};
