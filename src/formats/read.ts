import { refuse } from '../board/errors.js';
import { validatePuzzle } from '../genres/validate.js';
import { assertLength, withReadings, type Parsed, type ReadOptions } from './format.js';
import { readJson } from './json.js';
import { readPenpa } from './penpa-read.js';
import { readLink } from './puzzlink.js';
import { readPzprv3 } from './pzprv3.js';
import { sniff, type Kind } from './sniff.js';
import { readGrid } from './text.js';

const READERS: Record<Kind, (text: string, options: ReadOptions) => Parsed> = {
  puzzlink: readLink,
  pzprv3: readPzprv3,
  penpa: readPenpa,
  json: readJson,
  grid: readGrid,
};

/** Reads one puzzle in any format. For links alone, `readLink` loads far less. */
export function readPuzzle(text: string, options: ReadOptions = {}): Parsed {
  assertLength(text.length);
  if (text.includes('\0')) refuse('the input is not UTF-8 text; save it as UTF-8');
  const parsed = READERS[sniff(text)](text, options);
  const puzzle = withReadings(validatePuzzle(parsed.puzzle), options.readings);
  if (`${puzzle.title}${puzzle.author}`.includes('\uFFFD')) {
    parsed.warnings.push(
      'the title or author has letters that are not UTF-8; save the file as UTF-8',
    );
  }
  return { ...parsed, puzzle };
}
