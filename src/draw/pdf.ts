import type { Font } from '@cantoo/fontkit';
import * as pdf from '@cantoo/pdf-lib';
import type { Lettering } from './lettering.js';
import { PAPER_INKS, type Circle, type Picture, type Shape, type Text } from './shapes.js';

/** How far along its tangent a Bézier handle goes to make a quarter circle. */
const KAPPA = 0.5523;

/** Writes each picture as a vector page, one unit to the point, with its fonts embedded. */
export async function writePdf(
  pages: readonly Picture[],
  lettering: Lettering,
  { title, author }: { title: string; author?: string },
): Promise<Uint8Array<ArrayBuffer>> {
  // Without dates, the same puzzles always give the same bytes.
  const file = await pdf.PDFDocument.create({ updateMetadata: false });
  file.setTitle(title, { showInWindowTitleBar: true });
  if (author) file.setAuthor(author);
  file.setCreator('Shadewright');
  const fonts = new Map<Font, pdf.PDFFont>();

  async function embedded(face: Font): Promise<pdf.PDFFont> {
    let font = fonts.get(face);
    if (!font) {
      // The face is already open, so the library is handed that instead of bytes to parse again.
      file.registerFontkit({ create: () => face });
      font = await file.embedFont(new Uint8Array(), { subset: true });
      fonts.set(face, font);
    }
    return font;
  }

  for (const { width, height, shapes } of pages) {
    const page = file.addPage([width, height]);
    // Kept as text and packed page by page: the library would hold every operator until the end.
    const content: string[] = [];
    const draw = (...operators: pdf.PDFOperator[]): unknown => content.push(operators.join('\n'));
    draw(pdf.concatTransformationMatrix(1, 0, 0, -1, 0, height));
    const names = new Map<pdf.PDFFont, pdf.PDFName>();

    const write = async (text: Text): Promise<void> => {
      const { left, runs } = lettering.typeset(text);
      draw(pdf.beginText());
      for (const run of runs) {
        const font = await embedded(run.face);
        const name = names.get(font) ?? page.node.newFontDictionary(font.name, font.ref);
        names.set(font, name);
        draw(pdf.setFontAndSize(name, round(text.size)));
        const codes = font.encodeText(run.text).asString();
        // Placed one by one, since the library would drop kerning and the offsets of accents.
        run.glyphs.forEach(({ x, y }, index) =>
          draw(
            pdf.setTextMatrix(
              1,
              0,
              0,
              -1,
              round(left + x * text.size),
              round(text.y - y * text.size),
            ),
            pdf.showText(pdf.PDFHexString.of(codes.slice(4 * index, 4 * index + 4))),
          ),
        );
      }
      draw(pdf.endText());
    };

    for (const shape of shapes) {
      draw(...inks(shape));
      if (shape.kind === 'text') await write(shape);
      else draw(...path(shape), painting(shape));
    }
    page.node.addContentStream(file.context.register(file.context.flateStream(content.join('\n'))));
  }
  return new Uint8Array(await file.save());
}

function inks({ fill, stroke, strokeWidth = 1 }: Shape): pdf.PDFOperator[] {
  const operators = fill ? [pdf.setFillingGrayscaleColor(round(PAPER_INKS[fill] / 255))] : [];
  if (!stroke) return operators;
  const grey = round(PAPER_INKS[stroke] / 255);
  return [...operators, pdf.setStrokingGrayscaleColor(grey), pdf.setLineWidth(round(strokeWidth))];
}

function painting({ fill, stroke }: Shape): pdf.PDFOperator {
  if (!fill) return pdf.stroke();
  return stroke ? pdf.fillAndStroke() : pdf.fill();
}

function path(shape: Exclude<Shape, Text>): pdf.PDFOperator[] {
  switch (shape.kind) {
    case 'rect':
      return [
        pdf.rectangle(round(shape.x), round(shape.y), round(shape.width), round(shape.height)),
      ];
    case 'line':
      return [
        pdf.moveTo(round(shape.x1), round(shape.y1)),
        pdf.lineTo(round(shape.x2), round(shape.y2)),
      ];
    case 'circle':
      return circlePath(shape);
  }
}

function circlePath({ cx, cy, r }: Circle): pdf.PDFOperator[] {
  const at = (x: number, y: number): [number, number] => [round(cx + r * x), round(cy + r * y)];
  const quarter = (x: number, y: number): pdf.PDFOperator =>
    pdf.appendBezierCurve(
      ...at(x - KAPPA * y, y + KAPPA * x),
      ...at(KAPPA * x - y, KAPPA * y + x),
      ...at(-y, x),
    );
  const quarters = [quarter(1, 0), quarter(0, 1), quarter(-1, 0), quarter(0, -1)];
  return [pdf.moveTo(...at(1, 0)), ...quarters, pdf.closePath()];
}

function round(value: number): number {
  return Math.round(value * 1000) / 1000;
}
