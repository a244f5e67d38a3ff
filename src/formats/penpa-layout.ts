/** Penpa+ numbers this many hidden cells on every side of the board. */
export const HIDDEN = 2;

/** The sub-mode of a number that is a list of digits. */
export const LIST_MODE = '4';

/** The style of a number drawn in a white circle. */
export const WHITE_CIRCLE_STYLE = 6;

/** Penpa+ shows its header's text as HTML, and parts the fields by commas. */
const ESCAPES = [
  ['&', '&amp;'],
  ['<', '&lt;'],
  ['>', '&gt;'],
  [',', '%2C'],
];

export function escapedField(text: string): string {
  return ESCAPES.reduce((field, [plain, escaped]) => field.replaceAll(plain, escaped), text);
}

export function plainField(field: string): string {
  return ESCAPES.reduceRight((text, [plain, escaped]) => text.replaceAll(escaped, plain), field);
}
