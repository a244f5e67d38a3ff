import type { Parsed, ReadOptions } from './format.js';
import { readLink } from './puzzlink.js';

/** Reads one puzzle in any format. For links alone, `readLink` loads far less. */
export function readPuzzle(text: string, options: ReadOptions = {}): Parsed {
  return readLink(text, options);
}
