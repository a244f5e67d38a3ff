import type { Breach } from '../board/checker.js';
import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { genreById } from '../genres/index.js';
import { mergedFeedback, type Feedback } from '../parts/feedback.js';

export interface LiveFeedback extends Feedback {
  /** What no later move can mend, most glaring first. */
  readonly breaches: readonly Breach[];
}

export const NO_FEEDBACK: LiveFeedback = { breaches: [], ...mergedFeedback([]) };

/** What the rules alone say about a board. It never looks at the answer. */
export function liveFeedback(puzzle: Puzzle, marks: Marks): LiveFeedback {
  const genre = genreById(puzzle.genre);
  const breaches = [...genre.checker(puzzle, marks)];
  const broken = new Set(breaches.flatMap(({ cells }) => cells));
  const sound = (cell: number): boolean => !broken.has(cell);
  const { settled, ticked, ...rest } = genre.feedback(puzzle, marks);
  return { ...rest, breaches, settled: settled.filter(sound), ticked: ticked.filter(sound) };
}
