import { validatePuzzle } from '../genres/validate.js';
import { withReadings, type Parsed, type ReadOptions } from './format.js';
import { say } from './messages.js';

/** What every reader's result goes through. */
export function finished(parsed: Parsed, { readings }: ReadOptions): Parsed {
  const puzzle = withReadings(validatePuzzle(parsed.puzzle), readings);
  const warnings = new Set(parsed.warnings);
  if (puzzle.variant !== undefined) warnings.add(say.variant);
  if (`${puzzle.title}${puzzle.author}`.includes('\uFFFD')) warnings.add(say.lostLetters);
  return { ...parsed, puzzle, warnings: [...warnings] };
}
