import { ShadewrightError } from '../board/errors.js';
import { cellCount, cellName, type Size } from '../board/geometry.js';
import type { Clue, Puzzle } from '../board/puzzle.js';
import type { ClueSpelling } from '../genres/spelling.js';

/** The letter at index i skips i + 1 cells. */
const SKIPS = 'ghijklmnopqrstuvwxyz';

export interface DecodedBody {
  readonly clues: (Clue | null)[];
  /** How many cells the body spoke of, which a damaged link makes fewer or more than the board has. */
  readonly cellsRead: number;
}

/** Reads the part of a puzz.link link that follows the size. */
export function decodeBody(body: string, size: Size, spelling: ClueSpelling): DecodedBody {
  const clues = new Array<Clue | null>(cellCount(size)).fill(null);
  let cell = 0;
  for (let at = 0; at < body.length;) {
    const skip = SKIPS.indexOf(body[at]) + 1;
    if (skip > 0) {
      cell += skip;
      at++;
      continue;
    }
    const length = spelling.linkTokenLength(body[at]);
    if (at + length > body.length) {
      throw new ShadewrightError('bad-input', 'the link stops in the middle of a number');
    }
    const token = body.slice(at, at + Math.max(length, 1));
    const clue = length > 0 ? spelling.readLinkToken(token) : undefined;
    if (!clue) {
      throw new ShadewrightError(
        'bad-input',
        `${JSON.stringify(token)} at character ${at + 1} after the link's size is not a clue`,
      );
    }
    if (cell < clues.length) clues[cell] = clue;
    cell++;
    at += length;
  }
  return { clues, cellsRead: cell };
}

export function encodeBody(puzzle: Puzzle, spelling: ClueSpelling): string {
  let body = '';
  let skipped = 0;
  const endSkip = (): void => {
    if (skipped > 0) body += SKIPS[skipped - 1];
    skipped = 0;
  };
  puzzle.clues.forEach((clue, cell) => {
    if (!clue) {
      if (++skipped === SKIPS.length) endSkip();
      return;
    }
    const token = spelling.writeLinkToken(clue);
    if (token === undefined) {
      throw new ShadewrightError(
        'bad-input',
        `puzz.link cannot write the clue ${clue.join(',')} at ${cellName(puzzle, cell)}`,
      );
    }
    endSkip();
    body += token;
  });
  endSkip();
  return body;
}
