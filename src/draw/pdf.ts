import type { Font } from '@cantoo/fontkit';
import * as pdf from '@cantoo/pdf-lib';
import type { Lettering, Run } from './lettering.js';
import { PAPER_INKS, type Circle, type Picture, type Shape, type Text } from './shapes.js';

/** How far along its tangent a Bézier handle goes to make a quarter circle. */
const KAPPA = 0.5523;

/** The operators that set a line's cap and join. */
const ENDS = { cut: '0 J 0 j', round: '1 J 1 j', square: '2 J 0 j' };

/** An entry of the outline that a viewer shows beside the pages. */
export interface Bookmark {
  readonly title: string;
  /** From 0. */
  readonly page: number;
  readonly children?: readonly Bookmark[];
}

export interface PdfDetails {
  readonly title: string;
  readonly author?: string;
  readonly language?: string;
  readonly bookmarks?: readonly Bookmark[];
}

/** Writes each picture as a vector page, one unit to the point, with its fonts embedded. */
export async function writePdf(
  pages: readonly Picture[],
  lettering: Lettering,
  { title, author, language, bookmarks }: PdfDetails,
): Promise<Uint8Array<ArrayBuffer>> {
  // Without dates, the same puzzles always give the same bytes.
  const file = await pdf.PDFDocument.create({ updateMetadata: false });
  file.setTitle(title, { showInWindowTitleBar: true });
  if (author) file.setAuthor(author);
  if (language) file.setLanguage(language);
  file.setCreator('Shadewright');
  const fonts = new Map<Font, pdf.PDFFont>();
  const encoded = new Map<Run, string>();

  async function embedded(face: Font): Promise<pdf.PDFFont> {
    let font = fonts.get(face);
    if (!font) {
      // The face is already open, so the library is handed that instead of bytes to parse again.
      file.registerFontkit({ create: () => face });
      // Checkers of print files know a subset by the six capitals before its name.
      const tag = `SUBSE${String.fromCharCode(65 + fonts.size)}`;
      const customName = `${tag}+${face.postscriptName ?? 'Font'}`;
      font = await file.embedFont(new Uint8Array(), { subset: true, customName });
      fonts.set(face, font);
    }
    return font;
  }

  for (const { width, height, shapes } of pages) {
    const page = file.addPage([width, height]);
    page.setTrimBox(0, 0, width, height);
    // Kept as text and packed page by page: the library would hold every operator until the end.
    const content = [operator('cm', 1, 0, 0, -1, 0, height)];
    const names = new Map<pdf.PDFFont, pdf.PDFName>();

    const write = async (text: Text): Promise<void> => {
      const { left, runs } = lettering.typeset(text);
      content.push('BT');
      for (const run of runs) {
        const font = await embedded(run.face);
        const name = names.get(font) ?? page.node.newFontDictionary('F', font.ref);
        names.set(font, name);
        content.push(`${name} ${operator('Tf', text.size)}`);
        const codes = encoded.get(run) ?? font.encodeText(run.text).asString();
        encoded.set(run, codes);
        // Placed one by one, since the library would drop kerning and the offsets of accents.
        run.glyphs.forEach(({ x, y }, index) =>
          content.push(
            operator('Tm', 1, 0, 0, -1, left + x * text.size, text.y - y * text.size),
            `<${codes.slice(4 * index, 4 * index + 4)}> Tj`,
          ),
        );
      }
      content.push('ET');
    };

    for (const shape of shapes) {
      content.push(...inks(shape));
      if (shape.kind === 'text') await write(shape);
      else content.push(outlineOf(shape).join('\n'), painting(shape));
    }
    page.node.addContentStream(file.context.register(file.context.flateStream(content.join('\n'))));
  }
  if (bookmarks) addBookmarks(file, bookmarks);
  return new Uint8Array(await file.save());
}

function addBookmarks(file: pdf.PDFDocument, bookmarks: readonly Bookmark[]): void {
  const { context, catalog } = file;
  const pages = file.getPages();
  const link = (entries: readonly Bookmark[], Parent: pdf.PDFRef): Record<string, pdf.PDFRef> => {
    const refs = entries.map(() => context.nextRef());
    entries.forEach(({ title, page, children = [] }, index) => {
      const entry = {
        Title: pdf.PDFHexString.fromText(title),
        Dest: [pages[page].ref, 'Fit'],
        Parent,
        Prev: refs[index - 1],
        Next: refs[index + 1],
        // A negative count shows the entry folded.
        ...(children.length > 0 && { ...link(children, refs[index]), Count: -children.length }),
      };
      context.assign(refs[index], context.obj(entry));
    });
    return { First: refs[0], Last: refs[refs.length - 1] };
  };
  const root = context.nextRef();
  const outline = { Type: 'Outlines', ...link(bookmarks, root), Count: bookmarks.length };
  context.assign(root, context.obj(outline));
  catalog.set(pdf.PDFName.of('Outlines'), root);
}

function operator(name: string, ...operands: number[]): string {
  return `${operands.map((value) => Math.round(value * 1000) / 1000).join(' ')} ${name}`;
}

function inks(shape: Shape): string[] {
  const { fill, stroke, strokeWidth = 1 } = shape;
  const filling = fill ? [operator('g', PAPER_INKS[fill] / 255)] : [];
  if (!stroke) return filling;
  const ends = ENDS[(shape.kind === 'path' && shape.ends) || 'cut'];
  return [...filling, operator('G', PAPER_INKS[stroke] / 255), operator('w', strokeWidth), ends];
}

function painting({ fill, stroke }: Shape): string {
  if (!fill) return 'S';
  return stroke ? 'B' : 'f';
}

function outlineOf(shape: Exclude<Shape, Text>): string[] {
  switch (shape.kind) {
    case 'rect':
      return [operator('re', shape.x, shape.y, shape.width, shape.height)];
    case 'line':
      return [operator('m', shape.x1, shape.y1), operator('l', shape.x2, shape.y2)];
    case 'path':
      return shape.runs.flatMap((run) =>
        run.map((point, index) => operator(index === 0 ? 'm' : 'l', ...point)),
      );
    case 'circle':
      return circleOutline(shape);
  }
}

function circleOutline({ cx, cy, r }: Circle): string[] {
  const at = (x: number, y: number): number[] => [cx + r * x, cy + r * y];
  const quarter = (x: number, y: number): string =>
    operator(
      'c',
      ...at(x - KAPPA * y, y + KAPPA * x),
      ...at(KAPPA * x - y, KAPPA * y + x),
      ...at(-y, x),
    );
  const quarters = [quarter(1, 0), quarter(0, 1), quarter(-1, 0), quarter(0, -1)];
  return [operator('m', ...at(1, 0)), ...quarters, 'h'];
}
