import { CELL } from './board.js';
import { placed, type Box, type Picture, type Shape } from './shapes.js';

export const PAPER_NAMES = ['a4', 'letter'] as const;

/** A size of paper. */
export type Paper = (typeof PAPER_NAMES)[number];

export const PER_PAGE = [1, 2, 4, 6] as const;

/** How many puzzles share a page. */
export type PerPage = (typeof PER_PAGE)[number];

/** A book is held in memory whole. */
export const MAX_BOOK_PUZZLES = 1000;

/** In points. */
const PAPERS = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

/** The side of a cell, in points, beyond which a small board looks blown up. */
export const LARGEST_CELL = 46;

const MARGIN = 48;
const FOOT = 16;

/** Where a page's content goes: inside the margins and above the page number. */
export function typeArea(paper: Paper): Box {
  const { width, height } = PAPERS[paper];
  return { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN - FOOT };
}

export function pageOf(paper: Paper, shapes: readonly Shape[]): Picture {
  return { x: 0, y: 0, ...PAPERS[paper], shapes };
}

/** A page that holds one picture, a little above its middle. */
export function pageAround(picture: Picture, paper: Paper): Picture {
  const { x, y, width, height } = typeArea(paper);
  const scale = Math.min(width / picture.width, height / picture.height, LARGEST_CELL / CELL);
  const left = x + (width - picture.width * scale) / 2;
  return pageOf(paper, placed(picture, left, y + (height - picture.height * scale) / 3, scale));
}
