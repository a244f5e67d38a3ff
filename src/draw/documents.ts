import { creditsOf, figureName, figurePicture, textsOf, type Figure } from './figure.js';
import { Lettering } from './lettering.js';
import { pageAround, type PageFormat } from './paper.js';
import { writePdf } from './pdf.js';
import { writeSvg } from './svg.js';

async function letteringFor(figure: Figure, font?: Uint8Array): Promise<Lettering> {
  const lettering = await Lettering.for(textsOf(figure), font);
  for (const text of creditsOf(figure.puzzle)) lettering.refuseUnprintable(text);
  return lettering;
}

/** An SVG whose text is outlines, so that it looks the same with any fonts or none. */
export async function outlinedSvg(figure: Figure, font?: Uint8Array): Promise<string> {
  const { measure, outline } = await letteringFor(figure, font);
  return writeSvg(figurePicture(figure, measure), { title: figureName(figure.puzzle), outline });
}

export async function figurePdf(
  figure: Figure,
  format: PageFormat,
  font?: Uint8Array,
): Promise<Uint8Array<ArrayBuffer>> {
  const { puzzle, language } = figure;
  const lettering = await letteringFor(figure, font);
  const page = pageAround(figurePicture(figure, lettering.measure), format);
  const [, author] = creditsOf(puzzle);
  return writePdf([page], lettering, { title: figureName(puzzle), author, language });
}
