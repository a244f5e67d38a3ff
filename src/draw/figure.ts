import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { genreById } from '../genres/index.js';
import { boardPicture } from './board.js';
import type { Picture } from './shapes.js';
import { writeSvg } from './svg.js';
import {
  heightOf,
  paragraph,
  roughWidth,
  tidied,
  wrapped,
  type Measure,
  type TextStyle,
} from './text.js';

const PADDING = 8;
const NARROWEST_CAPTION = 240;
const TITLE: TextStyle = { size: 18, anchor: 'middle', fill: 'caption', bold: true };
const AUTHOR: TextStyle = { size: 13, anchor: 'middle', fill: 'aside' };

/** The title and the author, ready to print; each is empty if the puzzle has none. */
export function creditsOf(puzzle: Puzzle): [title: string, author: string] {
  return [tidied(puzzle.title), tidied(puzzle.author)];
}

/** What a file that holds this puzzle alone is called inside. */
export function figureName(puzzle: Puzzle): string {
  const { name } = genreById(puzzle.genre).wording;
  return tidied(puzzle.title) || `${name.en} ${puzzle.width}×${puzzle.height}`;
}

/** A board that stands alone, under its title and author. */
export function figure(puzzle: Puzzle, marks: Marks | undefined, measure: Measure): Picture {
  const board = boardPicture(puzzle, marks);
  const [title, author] = creditsOf(puzzle);
  const width = title || author ? Math.max(board.width, NARROWEST_CAPTION) : board.width;
  const middle = board.x + board.width / 2;
  const titleLines = wrapped(title, width, TITLE, measure);
  const authorLines = wrapped(author, width, AUTHOR, measure);
  const authorTop = board.y - heightOf(authorLines, AUTHOR) - (title || author ? PADDING / 2 : 0);
  const top = authorTop - heightOf(titleLines, TITLE);
  return {
    x: middle - width / 2 - PADDING,
    y: Math.floor(top) - PADDING,
    width: width + 2 * PADDING,
    height: board.y + board.height - Math.floor(top) + 2 * PADDING,
    shapes: [
      ...paragraph(titleLines, middle, top, TITLE),
      ...paragraph(authorLines, middle, authorTop, AUTHOR),
      ...board.shapes,
    ],
  };
}

/** An SVG whose text stays text, in a font of the viewer's. */
export function figureSvg(puzzle: Puzzle, marks?: Marks): string {
  return writeSvg(figure(puzzle, marks, roughWidth), { title: figureName(puzzle) });
}
