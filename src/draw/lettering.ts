import type { Font, Glyph } from '@cantoo/fontkit';
import { refuse, ShadewrightError } from '../board/errors.js';
import { say } from './messages.js';
import type { Text } from './shapes.js';
import type { Measure, TextStyle } from './text.js';
import { BUILT_IN, builtInFace, openFace } from './typefaces.js';

/** A stretch of a line in one font. Lengths are shares of the font size; `y` grows upwards. */
export interface Run {
  readonly face: Font;
  readonly text: string;
  readonly glyphs: readonly { glyph: Glyph; x: number; y: number }[];
}

interface SetLine {
  readonly runs: readonly Run[];
  readonly width: number;
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;
const SYMBOL = /[\p{S}\p{No}\p{Me}\p{Extended_Pictographic}]/u;
const ANCHORS = { start: 0, middle: 0.5, end: 1 };

/** Sets text in fonts that travel with the file, and refuses what they cannot print. */
export class Lettering {
  private readonly regular: Font[] = [];
  private readonly bold: Font[] = [];
  private readonly own: Font[];
  private readonly lines = new Map<string, SetLine>();

  private constructor(font?: Uint8Array) {
    this.own = font ? [openFace(font)] : [];
  }

  /** Loads what `texts` need beyond plain Latin. The caller's `font` comes first, except on boards. */
  static async for(texts: readonly string[], font?: Uint8Array): Promise<Lettering> {
    const lettering = new Lettering(font);
    const { own, regular, bold } = lettering;
    let wanted = missingFrom(own, texts.join(''));
    for (const part of BUILT_IN) {
      const face = await builtInFace(part.regular);
      const left = missingFrom([face], wanted.join(''));
      if (regular.length === 0 || left.length < wanted.length) {
        regular.push(face);
        if (part.bold) bold.push(await builtInFace(part.bold));
      }
      wanted = left;
      if (wanted.length === 0) break;
    }
    return lettering;
  }

  readonly measure: Measure = (text, style) => this.set(text, style).width * style.size;

  /** The symbols and emoji in a text that no font has. Unlike letters, a text can do without them. */
  missingSymbols(text: string): string[] {
    return missingFrom([...this.own, ...this.regular], text).filter((one) => SYMBOL.test(one));
  }

  /** A text's glyphs, and where the first of them starts. */
  typeset(text: Text): { left: number; runs: readonly Run[] } {
    const { runs, width } = this.set(text.text, text);
    return { left: text.x - ANCHORS[text.anchor] * width * text.size, runs };
  }

  /** A text as SVG path data. */
  readonly outline = (text: Text): string => {
    const { left, runs } = this.typeset(text);
    const paths = runs.flatMap(({ face, glyphs }) => {
      const scale = text.size / face.unitsPerEm;
      return glyphs.map(({ glyph, x, y }) =>
        glyph.path.transform(scale, 0, 0, -scale, left + x * text.size, text.y - y * text.size),
      );
    });
    return paths.map((path) => path.toSVG()).join('');
  };

  private set(text: string, { fill, bold }: TextStyle): SetLine {
    const own = fill === 'caption' || fill === 'aside' ? this.own : [];
    const key = `${own.length} ${bold} ${text}`;
    let line = this.lines.get(key);
    if (!line) {
      this.refuseUnprintable(text);
      // Bold is for all headings or none: half a title in bold would look like a mistake.
      const inBold = bold && own.length === 0 && this.bold.length === this.regular.length;
      line = setLine(text, inBold ? this.bold : [...own, ...this.regular]);
      this.lines.set(key, line);
    }
    return line;
  }

  refuseUnprintable(text: string): void {
    if (RIGHT_TO_LEFT.test(text)) refuse(say.rightToLeft(text));
    const missing = missingFrom([...this.own, ...this.regular], text);
    if (missing.length === 0) return;
    const named = missing.map((letter) => `${letter} (U+${hexOf(letter)})`);
    throw new ShadewrightError(
      'missing-glyph',
      say.missingGlyphs(text, named, this.own.length > 0),
    );
  }
}

function setLine(text: string, faces: readonly Font[]): SetLine {
  const stretches: { face: Font; text: string }[] = [];
  for (const letter of text.replace(INVISIBLE, '')) {
    const face = faces[faces.findIndex((candidate) => canPrint(candidate, letter))];
    const last = stretches.at(-1);
    if (last?.face === face) last.text += letter;
    else stretches.push({ face, text: letter });
  }
  let width = 0;
  const runs = stretches.map(({ face, text }) => {
    const { glyphs, positions } = face.layout(text);
    const placedGlyphs = glyphs.map((glyph, index) => {
      const { xOffset = 0, yOffset = 0, xAdvance = glyph.advanceWidth } = positions?.[index] ?? {};
      const x = width + xOffset / face.unitsPerEm;
      width += xAdvance / face.unitsPerEm;
      return { glyph, x, y: yOffset / face.unitsPerEm };
    });
    return { face, text, glyphs: placedGlyphs };
  });
  return { runs, width };
}

function missingFrom(faces: readonly Font[], text: string): string[] {
  const letters = [...new Set(text.replace(INVISIBLE, ''))];
  return letters.filter((letter) => !faces.some((face) => canPrint(face, letter)));
}

/** Colour fonts list characters that have no outline, and would print as blanks. */
function canPrint(face: Font, letter: string): boolean {
  const code = letter.codePointAt(0) ?? 0;
  if (!face.hasGlyphForCodePoint(code)) return false;
  return letter === ' ' || Boolean(face.glyphForCodePoint(code)?.path.commands.length);
}

function hexOf(letter: string): string {
  return (letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
}
