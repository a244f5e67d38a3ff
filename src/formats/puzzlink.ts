import { refuse } from '../board/errors.js';
import { assertSize, cellCount } from '../board/geometry.js';
import type { Puzzle } from '../board/puzzle.js';
import { genreById } from '../genres/index.js';
import { assertLength, quoted, withReadings, type Parsed, type ReadOptions } from './format.js';
import { decodeBody, encodeBody } from './puzzlink-body.js';

/** Genre, mode, variant mark and flags, columns, rows. The host and the words around do not matter. */
const HEAD =
  /(?:^|[\s?&#<(["'“`,;|])([a-z][a-z0-9-]{0,30})(?:_[a-z]{1,8})?\/(v:[^/\s]{0,40}\/)?(?:[a-z]{1,8}\/)?(-?\d{1,20})\/(-?\d{1,20})(?:\/|(?![\w.]))/i;
const KNOWN_HOST = /(?:puzz\.link|pzv\.jp|pzprxs\.vercel\.app)\/p(?:\.html)?\b/i;
/** Where the body stops: tracking parameters, a fragment, or the prose and brackets around a link. */
const BODY_END = /[\s&#<>()[\]"'”`,;|]|$/;
/** The web app's own addresses name the readings that a puzzle is set under. */
const READING = /&reading=([a-z-]{1,40})/g;

/** Whether a line is meant as a puzz.link link, sound or not. */
export function isLink(line: string): boolean {
  return HEAD.test(unescaped(line)) || KNOWN_HOST.test(line);
}

/** Reads a puzz.link link as people paste it. It needs none of the other formats' libraries. */
export function readLink(text: string, { readings = [] }: ReadOptions = {}): Parsed {
  assertLength(text.length);
  const link = unescaped(text.trim());
  const head = HEAD.exec(link);
  if (!head) refuse('the link holds no puzzle: it should end in ?genre/columns/rows/clues');
  const [, name, variant, width, height] = head;
  const genre = genreById(name.toLowerCase());
  const size = { width: Number(width), height: Number(height) };
  assertSize(size);

  const tail = link.slice(head.index + head[0].length);
  const end = tail.search(BODY_END);
  const body = tail.slice(0, end).replace(/\/\.?$/, '');
  const shouted = link === link.toUpperCase();
  const { clues, cellsRead } = decodeBody(
    shouted ? body.toLowerCase() : body,
    size,
    genre.spelling,
  );
  const missing = cellCount(size) - cellsRead;
  if (missing > 0 && /^[^&#]\s*[\w.+-]/.test(tail.slice(end))) {
    refuse(`${quoted(tail[end])} at character ${end + 1} after the link's size is not a clue`);
  }
  if (HEAD.test(tail.slice(end)) && !tail.slice(end).includes(`/${width}/${height}/${body}`)) {
    refuse('there are several links here; give one at a time, or one a line in a batch');
  }

  const warnings = variant ? [VARIANT_WARNING] : [];
  if (missing !== 0 && body !== '') warnings.push(lengthWarning(missing));
  const carried = Array.from(tail.matchAll(READING), ([, id]) => id);
  const puzzle = withReadings({ genre: genre.id, ...size, clues }, [...carried, ...readings]);
  return { puzzle, warnings, format: 'puzzlink' };
}

export const VARIANT_WARNING =
  'the puzzle is marked as a variant with extra rules, which are not applied';

export function writeLink(puzzle: Puzzle): string {
  const body = encodeBody(puzzle, genreById(puzzle.genre).spelling);
  // Chat programs cut a final full stop off a link.
  const guard = body.endsWith('.') ? '/' : '';
  return `https://puzz.link/p?${puzzle.genre}/${puzzle.width}/${puzzle.height}/${body}${guard}`;
}

/** Decodes ASCII escapes only, so a stray `%` is reported where it stands. */
function unescaped(text: string): string {
  return text.replace(/%[0-7][0-9a-f]/gi, decodeURIComponent);
}

function lengthWarning(missing: number): string {
  if (missing === 1) return 'the link ends one cell early; a final "." may have been cut off';
  if (missing > 1) return `the link ends ${missing} cells early; they are taken as empty`;
  return `the link runs ${missing === -1 ? 'one cell' : `${-missing} cells`} past the board; the surplus is dropped`;
}
