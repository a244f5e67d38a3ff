import { ShadewrightError } from '../board/errors.js';
import type { Parsed, ReadOptions } from '../formats/format.js';
import { loadPiece } from '../formats/load.js';
import type { Piece } from '../formats/piece.js';

/** Where a puzzle came from. */
export interface Place {
  /** The file, standard input, or which of several arguments; absent for a lone link. */
  readonly source?: string;
  /** Its line in a batch. */
  readonly line?: number;
}

/** One puzzle, not yet read, or why there is none, such as a missing file. */
export type Entry = Piece & Place;

/** Starts a message with the place that it is about. */
export function located({ source, line }: Place, message: string): string {
  if (!source) return message;
  return `${source}${line ? `, line ${line}` : ''}: ${message}`;
}

export async function readEntry(entry: Entry, options: ReadOptions): Promise<Parsed> {
  try {
    return await loadPiece(entry, options);
  } catch (cause) {
    if (!(cause instanceof ShadewrightError && cause.code === 'genre-needed')) throw cause;
    throw new ShadewrightError(cause.code, `${cause.message}; name it with --genre`);
  }
}
