import type { Puzzle } from '../board/puzzle.js';
import { figurePdf, outlinedSvg } from '../draw/documents.js';
import { pageFormat, type Paper } from '../draw/paper.js';
import { optionsOf } from './options.js';
import { figureOf, type RenderOptions } from './render.js';

export interface FontOptions {
  /**
   * The bytes of a .ttf, .otf, .ttc or .woff file to set text in. What it lacks comes from the
   * built-in fonts; what they all lack is refused with the code `missing-glyph`.
   */
  readonly font?: Uint8Array;
}

export interface PdfOptions extends RenderOptions, FontOptions {
  /** `a4` by default. */
  readonly paper?: Paper;
}

/** Like `renderSvg`, with text as outlines, so that it needs no font. */
export async function renderOutlinedSvg(
  puzzle: Puzzle,
  options: RenderOptions & FontOptions = {},
): Promise<string> {
  options = optionsOf(options);
  return outlinedSvg(figureOf(puzzle, options), options.font);
}

/** Draws a puzzle on one page of a vector PDF. */
export async function renderPdf(
  puzzle: Puzzle,
  options: PdfOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  options = optionsOf(options);
  const format = pageFormat(options.paper);
  return figurePdf(figureOf(puzzle, options), format, options.font);
}
