import { ShadewrightError } from '../board/errors.js';
import type { Language } from '../board/language.js';
import type { Puzzle } from '../board/puzzle.js';
import { bookLettering, defaultTitle, type Entry } from '../draw/book/book.js';
import { entryFor } from '../draw/book/entry.js';
import { bookPdf, outlinedSvg, puzzlePdf } from '../draw/documents.js';
import {
  MAX_BOOK_PUZZLES,
  PAPER_NAMES,
  PER_PAGE,
  type Paper,
  type PerPage,
} from '../draw/paper.js';
import { tidied } from '../draw/text.js';
import { validatePuzzle } from '../genres/validate.js';
import type { Status } from '../solve/verdict.js';
import { assertLimits, budgetFor, type Limits } from './limits.js';
import { oneOf, validateLanguage } from './options.js';
import { boardToDraw, type RenderOptions } from './render.js';

export interface FontOptions {
  /**
   * The bytes of a .ttf, .otf, .ttc or .woff file to set text in. What it lacks comes from the
   * built-in font; what both lack is refused with the code `missing-glyph`.
   */
  readonly font?: Uint8Array;
}

export interface PdfOptions extends RenderOptions, FontOptions {
  /** `a4` by default. */
  readonly paper?: Paper;
}

/** `timeout` and `budget` apply to each puzzle. */
export interface BookOptions extends FontOptions, Pick<Limits, 'timeout' | 'budget'> {
  /** By default the genre's name, or "Puzzles" for a mixed book. */
  readonly title?: string;
  /** 4 by default. A board too large to read in its share of a page gets more. */
  readonly perPage?: PerPage;
  /** `a4` by default. */
  readonly paper?: Paper;
  /** The language of the rules and headings. English by default. */
  readonly lang?: Language;
  /** Called before the first puzzle is solved and graded, and after each. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Stops the work between two puzzles, with the code `cancelled`. */
  readonly signal?: AbortSignal;
}

export interface Book {
  readonly pdf: Uint8Array<ArrayBuffer>;
  readonly pages: number;
  /** One for each puzzle. Any but `unique` is also printed under the puzzle, in words. */
  readonly statuses: readonly Status[];
}

/** Like `renderSvg`, with text as outlines. It needs no font, so it is the one to make a PNG from. */
export async function renderOutlinedSvg(
  puzzle: Puzzle,
  options: RenderOptions & FontOptions = {},
): Promise<string> {
  return outlinedSvg(...boardToDraw(puzzle, options), options.font);
}

/** Draws a puzzle on one page of a vector PDF. */
export async function renderPdf(
  puzzle: Puzzle,
  options: PdfOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const paper = oneOf('paper', PAPER_NAMES, options.paper ?? 'a4');
  return puzzlePdf(...boardToDraw(puzzle, options), paper, options.font);
}

/** Solves and grades the puzzles, and lays them out as a vector PDF with rules and answers. */
export async function renderBook(
  puzzles: readonly Puzzle[],
  options: BookOptions = {},
): Promise<Book> {
  const { timeout, budget, onProgress, signal } = options;
  assertLimits(options);
  if (!Array.isArray(puzzles) || puzzles.length === 0) {
    throw new ShadewrightError('bad-input', 'a book needs a list of at least one puzzle');
  }
  if (puzzles.length > MAX_BOOK_PUZZLES) {
    throw new ShadewrightError('too-large', `a book can hold ${MAX_BOOK_PUZZLES} puzzles`);
  }
  const valid = puzzles.map((puzzle) => validatePuzzle(puzzle));
  const language = validateLanguage(options.lang);
  const design = {
    title: tidied(options.title) || defaultTitle(valid, language),
    perPage: oneOf('perPage', PER_PAGE, options.perPage ?? 4),
    paper: oneOf('paper', PAPER_NAMES, options.paper ?? 'a4'),
    language,
  };
  const lettering = await bookLettering(valid, design, options.font);
  const entries: Entry[] = [];
  onProgress?.(0, valid.length);
  for (const puzzle of valid) {
    // Lets a page paint its progress and take a click on its cancel button.
    await new Promise((resolve) => setTimeout(resolve));
    if (signal?.aborted) throw new ShadewrightError('cancelled', 'the book was cancelled');
    entries.push(entryFor(puzzle, budgetFor({ timeout, budget })));
    onProgress?.(entries.length, valid.length);
  }
  const statuses = entries.map(({ status }) => status);
  return { ...(await bookPdf(entries, design, lettering)), statuses };
}
