import type { Language } from '../../board/language.js';
import type { PageFormat } from '../paper.js';

export const PER_PAGE = [1, 2, 4, 6] as const;

/** How many puzzles share a page. */
export type PerPage = (typeof PER_PAGE)[number];

export const ANSWERS = ['back', 'walkthrough', 'none'] as const;

/** What follows the puzzles: their answers, nothing, or worked solutions. */
export type Answers = (typeof ANSWERS)[number];

export const SORTS = ['none', 'genre', 'difficulty'] as const;

/** What a book's chapters go by. With `none` it has none, and keeps the order given. */
export type Sort = (typeof SORTS)[number];

/** A book is held in memory whole. */
export const MAX_BOOK_PUZZLES = 1000;

export interface Design {
  readonly title: string;
  readonly author: string;
  /** The paragraphs of the copyright page. */
  readonly copyright: readonly string[];
  readonly format: PageFormat;
  readonly perPage: PerPage;
  readonly answers: Answers;
  readonly sort: Sort;
  readonly qr: boolean;
  /** Where a copy of the app is served, for the QR codes to open. */
  readonly site?: string;
  readonly language: Language;
}

/** In points. On narrower paper, four 10×10 boards leave no room for a pencil. */
const WIDE_PAPER = 480;

export function defaultPerPage({ width }: PageFormat): PerPage {
  return width < WIDE_PAPER ? 2 : 4;
}
