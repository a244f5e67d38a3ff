import { ShadewrightError } from '../board/errors.js';
import type { Text } from './shapes.js';

export type TextStyle = Pick<Text, 'size' | 'anchor' | 'fill' | 'bold'>;

/** The width of one line of text. */
export type Measure = (text: string, style: TextStyle) => number;

const LINE_HEIGHT = 1.4;

const MAX_LENGTH = 200;
const CLOSING = /^[\p{Pe}\p{Pf}.,:;!?、。ー！？]/u;
const WIDE = /[\u2e80-\u{10ffff}]/u;

/** A title or name as one line, with accents composed and without what no file can hold. */
export function tidied(text = ''): string {
  const line = text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\p{Cs}\p{Noncharacter_Code_Point}]/gu, '\ufffd')
    .trim();
  if (Array.from(line).length <= MAX_LENGTH) return line;
  throw new ShadewrightError(
    'too-large',
    `"${line.slice(0, 20)}…" is too long to print; a title or name can have ${MAX_LENGTH} characters`,
  );
}

/** Breaks text into lines no wider than `width`: between words, or inside one that is too long. */
export function wrapped(text: string, width: number, style: TextStyle, measure: Measure): string[] {
  const fits = (line: string): boolean => measure(line.trimEnd(), style) <= width;
  const lines: string[] = [];
  let line = '';
  for (const word of words(text)) {
    for (const piece of fits(word) ? [word] : segments(word, 'grapheme')) {
      if (line && !fits(line + piece)) {
        lines.push(line.trimEnd());
        line = '';
      }
      line = (line + piece).trimStart();
    }
  }
  return line ? [...lines, line] : lines;
}

/** Lines one under another, the first with its top at `top`. */
export function paragraph(lines: string[], x: number, top: number, style: TextStyle): Text[] {
  return lines.map((text, index) => {
    const y = top + style.size * (1 + index * LINE_HEIGHT);
    return { kind: 'text', x, y, text, ...style };
  });
}

export function heightOf(lines: readonly unknown[], { size }: TextStyle): number {
  return lines.length * size * LINE_HEIGHT;
}

/** The pieces that stay together. Japanese has no spaces, and may break between its words. */
function words(text: string): string[] {
  const pieces: string[] = [];
  for (const segment of segments(text, 'word')) {
    const last = pieces.at(-1) ?? ' ';
    const mayBreak = last.endsWith(' ') || (WIDE.test(segment) && !/\p{Ps}$/u.test(last));
    if (pieces.length === 0 || (mayBreak && !CLOSING.test(segment))) pieces.push(segment);
    else pieces[pieces.length - 1] += segment;
  }
  return pieces;
}

function segments(text: string, granularity: 'word' | 'grapheme'): string[] {
  const segmenter = new Intl.Segmenter('ja', { granularity });
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** A generous width, for an SVG whose font is the viewer's choice. */
export const roughWidth: Measure = (text, { size }) => {
  const share = (letter: string): number =>
    WIDE.test(letter) || /[\p{Lu}mw@%&—]/u.test(letter) ? 1.05 : 0.62;
  return size * Array.from(text).reduce((sum, letter) => sum + share(letter), 0);
};
