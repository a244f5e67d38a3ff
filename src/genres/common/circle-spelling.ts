import type { ClueSpelling } from '../spelling.js';

/** A token is a prefix and hex digits, to which the prefix adds its base. */
const FORMS = [
  { prefix: '', digits: 1, base: 0 },
  { prefix: '-', digits: 2, base: 0 },
  { prefix: '+', digits: 3, base: 0 },
  { prefix: '=', digits: 3, base: 4096 },
  { prefix: '@', digits: 3, base: 8192 },
  { prefix: '*', digits: 4, base: 12240 },
  { prefix: '$', digits: 5, base: 77776 },
];
const HEX = /^[0-9a-f]+$/;
const BLANK = '.';
const TYPED_BLANK = /^[o○◯〇⚪?]$/iu;

function formOf(first: string): (typeof FORMS)[number] | undefined {
  return HEX.test(first) ? FORMS[0] : FORMS.find(({ prefix }) => prefix === first);
}

/** Circles that hold one number or none. Each genre adds its own range. */
export const circleSpelling: Omit<ClueSpelling, 'range'> = {
  shape: 'circle',

  readText(text) {
    const typed = text.normalize('NFKC').trim();
    if (TYPED_BLANK.test(typed)) return ['?'];
    return /^\d{1,6}$/.test(typed) ? [Number(typed)] : undefined;
  },

  writeText: ([value]) => (value === '?' ? 'o' : String(value)),

  linkTokenLength(first) {
    const form = formOf(first);
    if (form) return form.prefix.length + form.digits;
    return first === BLANK ? 1 : 0;
  },

  readLinkToken(token) {
    if (token === BLANK) return ['?'];
    const form = formOf(token[0]);
    const digits = token.slice(form?.prefix.length);
    return form && HEX.test(digits) ? [form.base + parseInt(digits, 16)] : undefined;
  },

  writeLinkToken(clue) {
    if (clue.length !== 1) return undefined;
    const [value] = clue;
    if (value === '?') return BLANK;
    const form = FORMS.find(({ digits, base }) => value - base < 16 ** digits);
    return form && form.prefix + (value - form.base).toString(16).padStart(form.digits, '0');
  },
};
