import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { bookPages, type Design, type Entry } from './book/book.js';
import { creditsOf, figure, figureName } from './figure.js';
import { Lettering } from './lettering.js';
import { pageAround, type Paper } from './paper.js';
import { writePdf } from './pdf.js';
import { writeSvg } from './svg.js';

/** An SVG whose text is outlines, so that it looks the same with any fonts or none. */
export async function outlinedSvg(
  puzzle: Puzzle,
  marks?: Marks,
  font?: Uint8Array,
): Promise<string> {
  const { measure, outline } = await Lettering.for(creditsOf(puzzle), font);
  return writeSvg(figure(puzzle, marks, measure), { title: figureName(puzzle), outline });
}

export async function puzzlePdf(
  puzzle: Puzzle,
  marks: Marks | undefined,
  paper: Paper,
  font?: Uint8Array,
): Promise<Uint8Array<ArrayBuffer>> {
  const credits = creditsOf(puzzle);
  const lettering = await Lettering.for(credits, font);
  const page = pageAround(figure(puzzle, marks, lettering.measure), paper);
  return writePdf([page], lettering, { title: figureName(puzzle), author: credits[1] });
}

export async function bookPdf(
  entries: readonly Entry[],
  design: Design,
  lettering: Lettering,
): Promise<{ pdf: Uint8Array<ArrayBuffer>; pages: number }> {
  const pages = bookPages(entries, design, lettering.measure);
  return { pdf: await writePdf(pages, lettering, design), pages: pages.length };
}
