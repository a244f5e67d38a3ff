import type { Clue, ClueValue } from '../../board/puzzle.js';
import type { Layer } from '../../parts/layer.js';
import type { ClueSpelling } from '../../parts/spelling.js';
import { clueName } from '../../parts/words.js';
import { cellClues, cellTokens, WHITE_CLUES } from '../cell-clues.js';
import { LETTER_SKIPS, type Tokens } from '../link-entries.js';

/** Several numbers are the digits of one value, with 0 for `?`, written in base 36. */
const PACKINGS = [
  { count: 2, radix: 6, base: 360 },
  { count: 3, radix: 4, base: 396 },
  { count: 4, radix: 2, base: 460 },
];
const FOUR_ONES = '9';
const LONE_QUESTION = '.';
const RING_LENGTH = 8;

/** No number in a list is 0, or longer than the ring leaves it beside the others. */
function isClue(clue: Clue): boolean {
  const [least, most] =
    clue.length === 1 ? [0, RING_LENGTH] : [1, RING_LENGTH + 1 - 2 * clue.length];
  return (
    clue.length <= 4 && clue.every((value) => value === '?' || (value >= least && value <= most))
  );
}

const spelling: ClueSpelling = {
  shape: 'list',
  range: () => ({ min: 0, max: RING_LENGTH }),
  isClue,

  readText(text) {
    const digits = text.normalize('NFKC').replace(/[\s,+、]/g, '');
    if (!/^[\d?]{1,4}$/.test(digits)) return undefined;
    // No run is 9 long, so janko.at writes ? that way.
    const clue = Array.from(digits, (digit): ClueValue => (/[9?]/.test(digit) ? '?' : +digit));
    return isClue(clue) ? clue : undefined;
  },

  writeText: (clue) => clue.join(','),
};

const tokens: Tokens = {
  skips: LETTER_SKIPS,

  length(first) {
    if (/[a-f]/.test(first)) return 2;
    return /[0-9.]/.test(first) ? 1 : 0;
  },

  read(token) {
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

  write(clue) {
    if (clue.length === 1) return clue[0] === '?' ? LONE_QUESTION : String(clue[0]);
    if (clue.length === 4 && clue.every((value) => value === 1)) return FOUR_ONES;
    const { base, radix } = PACKINGS[clue.length - 2];
    const digits = clue.map((value) => (value === '?' ? 0 : value)).join('');
    return (base + parseInt(digits, radix)).toString(36);
  },
};

/** One to four numbers in a white cell. */
export const numberLists: Layer = {
  id: 'number-lists',
  spelling,
  givens: WHITE_CLUES,
  ...cellClues(clueName),
  ...cellTokens(tokens),
};
