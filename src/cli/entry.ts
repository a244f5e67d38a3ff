import { refuse, ShadewrightError } from '../board/errors.js';
import type { Parsed, ReadOptions } from '../formats/format.js';
import { readLink } from '../formats/puzzlink.js';
import { sniff } from '../formats/sniff.js';

/** Where a puzzle came from. */
export interface Place {
  /** The file, standard input, or which of several arguments; absent for a lone link. */
  readonly source?: string;
  /** Its line in a batch. */
  readonly line?: number;
}

/** The text of one puzzle, not yet read. */
export interface Entry extends Place {
  readonly text: string;
  /** Why there is no text, such as a missing file. */
  readonly error?: string;
}

/** Starts a message with the place that it is about. */
export function located({ source, line }: Place, message: string): string {
  if (!source) return message;
  return `${source}${line ? `, line ${line}` : ''}: ${message}`;
}

export async function readEntry(
  { text, error, line }: Entry,
  options: ReadOptions,
): Promise<Parsed> {
  if (error) refuse(error);
  const kind = sniff(text);
  if (kind === 'puzzlink') return readLink(text, options);
  if (line && kind === 'grid') refuse('this line is not a puzzle link');
  const { readPuzzle } = await import('../formats/read.js');
  try {
    return readPuzzle(text, options);
  } catch (cause) {
    if (!(cause instanceof ShadewrightError && cause.code === 'genre-needed')) throw cause;
    throw new ShadewrightError(cause.code, `${cause.message}; name it with --genre`);
  }
}
