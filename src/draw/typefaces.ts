/*! Embeds M PLUS 1p, copyright The M+ Project Authors, under the SIL Open Font License 1.1. */
/*! Embeds DejaVu Sans, copyright Bitstream, Inc. and Tavmjong Bah, under the Bitstream Vera licence. */
import { create, type Font } from '@cantoo/fontkit';
import { refuseOption } from '../board/errors.js';
import { say } from './messages.js';

/** Resolves to a font file as a `data:` address, so that Node and a browser load it alike. */
type Source = () => Promise<{ default: string }>;

const SYMBOLS: Source = () =>
  import('@fontsource/dejavu-sans/files/dejavu-sans-latin-400-normal.woff?inline');

/** The built-in typeface by script, smallest need first. A part is loaded only if it is needed. */
export const BUILT_IN: readonly { regular: Source; bold?: Source }[] = [
  {
    regular: () => import('@fontsource/m-plus-1p/files/m-plus-1p-latin-400-normal.woff?inline'),
    bold: () => import('@fontsource/m-plus-1p/files/m-plus-1p-latin-700-normal.woff?inline'),
  },
  {
    regular: () => import('@fontsource/m-plus-1p/files/m-plus-1p-latin-ext-400-normal.woff?inline'),
    bold: () => import('@fontsource/m-plus-1p/files/m-plus-1p-latin-ext-700-normal.woff?inline'),
  },
  {
    regular: () =>
      import('@fontsource/m-plus-1p/files/m-plus-1p-vietnamese-400-normal.woff?inline'),
    bold: () => import('@fontsource/m-plus-1p/files/m-plus-1p-vietnamese-700-normal.woff?inline'),
  },
  {
    regular: () => import('@fontsource/m-plus-1p/files/m-plus-1p-greek-400-normal.woff?inline'),
    bold: () => import('@fontsource/m-plus-1p/files/m-plus-1p-greek-700-normal.woff?inline'),
  },
  {
    regular: () => import('@fontsource/m-plus-1p/files/m-plus-1p-cyrillic-400-normal.woff?inline'),
    bold: () => import('@fontsource/m-plus-1p/files/m-plus-1p-cyrillic-700-normal.woff?inline'),
  },
  // A star or an arrow looks right beside either weight.
  { regular: SYMBOLS, bold: SYMBOLS },
  {
    regular: () => import('@fontsource/m-plus-1p/files/m-plus-1p-japanese-400-normal.woff?inline'),
  },
];

const opened = new Map<Source, Font>();

export async function builtInFace(source: Source): Promise<Font> {
  let face = opened.get(source);
  if (!face) {
    const address = (await source()).default;
    const bytes = atob(address.slice(address.indexOf(',') + 1));
    opened.set(source, (face = openFace(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)))));
  }
  return face;
}

/** Opens a font file, or the first font of a collection. */
export function openFace(bytes: Uint8Array): Font {
  try {
    const file = create(bytes);
    const face = 'fonts' in file ? file.fonts[0] : file;
    // A font is read lazily, so a damaged one would otherwise fail half-way through a page.
    const subset = face.createSubset();
    subset.includeGlyph(face.numGlyphs - 1);
    face.layout('0');
    subset.encode();
    if (face.type !== 'WOFF2') return face;
  } catch {
    // Every way of failing has the same remedy.
  }
  refuseOption(say.badFont);
}
