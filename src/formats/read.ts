import { verbatim } from '../board/catalogue.js';
import type { Phrase } from '../board/language.js';
import { validatePuzzle } from '../genres/validate.js';
import { pieceIn } from './find.js';
import { withReadings, type Parsed, type ReadOptions } from './format.js';
import { readAppLink, readJson } from './json.js';
import { say } from './messages.js';
import { readPenpa } from './penpa-read.js';
import { assertFound, type Kind, type Piece } from './piece.js';
import { readLink } from './puzzlink.js';
import { readPzprv3 } from './pzprv3.js';
import { readGrid } from './text.js';

const READERS: Record<Kind, (text: string, options: ReadOptions) => Parsed<Phrase | string>> = {
  puzzlink: readLink,
  app: readAppLink,
  pzprv3: readPzprv3,
  penpa: readPenpa,
  json: readJson,
  grid: readGrid,
};

/** Reads what the finder found. `loadPiece` does the same, and loads only the code that it needs. */
export function readPiece(piece: Piece, options: ReadOptions = {}): Parsed {
  assertFound(piece);
  const parsed = READERS[piece.kind](piece.text, options);
  const puzzle = withReadings(validatePuzzle(parsed.puzzle), options.readings);
  const warnings = parsed.warnings.map((one) => (typeof one === 'string' ? verbatim(one) : one));
  if (`${puzzle.title}${puzzle.author}`.includes('\uFFFD')) warnings.push(say.lostLetters);
  return { ...parsed, puzzle, warnings };
}

/** Reads the one puzzle in a text of any format. */
export function readPuzzle(text: string, options: ReadOptions = {}): Parsed {
  return readPiece(pieceIn(text), options);
}
