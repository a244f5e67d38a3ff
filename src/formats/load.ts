import { phraseOf, ShadewrightError } from '../board/errors.js';
import type { Phrase } from '../board/language.js';
import { pieceIn, piecesIn } from './find.js';
import type { Parsed, ReadOptions } from './format.js';
import { say } from './messages.js';
import { assertFound, type Piece } from './piece.js';
import { readLink } from './puzzlink.js';

/** Reads what the finder found, loading only the code that it needs. */
export async function loadPiece(piece: Piece, options: ReadOptions = {}): Promise<Parsed> {
  assertFound(piece);
  if (piece.kind === 'puzzlink') return readLink(piece.text, options);
  return (await import('./read.js')).readPiece(piece, options);
}

/** The one puzzle in a text of any format, such as a paste or the page's own address. */
export async function loadPuzzle(text: string, options: ReadOptions = {}): Promise<Parsed> {
  return loadPiece(pieceIn(text), options);
}

/**
 * Every puzzle in a text, each read when it is asked for. Warnings and errors name their line. A
 * bad line throws, so that none is lost unseen.
 */
export async function* loadPuzzles(text: string, options?: ReadOptions): AsyncGenerator<Parsed> {
  const pieces = piecesIn(text);
  for (const piece of pieces) {
    const { line } = piece;
    const placed = (what: Phrase): Phrase =>
      line && pieces.length > 1 ? say.onLine(line, what) : what;
    const parsed = await loadPiece(piece, options).catch((error: unknown) => {
      const code = error instanceof ShadewrightError ? error.code : 'bad-input';
      throw new ShadewrightError(code, placed(phraseOf(error)));
    });
    yield { ...parsed, warnings: parsed.warnings.map(placed) };
  }
}
