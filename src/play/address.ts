import type { Puzzle } from '../board/puzzle.js';
import { withReadings, type Parsed } from '../formats/format.js';
import { readLink, writeLink } from '../formats/puzzlink.js';

/**
 * A puzzle as the app's query string, which is also its name among the saves. It is puzz.link's,
 * with `&reading=…` for each reading that the puzzle is set under.
 */
export function addressOf(puzzle: Puzzle): string {
  const link = writeLink(puzzle);
  const readings = (puzzle.readings ?? []).map((id) => `&reading=${id}`);
  return link.slice(link.indexOf('?')) + readings.join('');
}

export function readAddress(address: string): Parsed {
  const parsed = readLink(address);
  const readings = new URLSearchParams(address).getAll('reading');
  return { ...parsed, puzzle: withReadings(parsed.puzzle, readings) };
}
