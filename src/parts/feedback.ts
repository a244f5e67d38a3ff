import type { Subject } from '../board/subject.js';

/** What a board can show a player about their progress. What is broken is the checker's to say. */
export interface Feedback {
  /** The cells of clues that need no more work. */
  readonly settled: readonly number[];
  /** Those of them that earn a tick. */
  readonly ticked: readonly number[];
  /** The rows and columns whose outside clue is met. */
  readonly met: readonly Subject[];
  /** Small numbers to write in the corners of cells. */
  readonly tallies: readonly { readonly cell: number; readonly count: number }[];
  /** Finished shapes. Those with one label, such as a tetromino's letter, look alike. */
  readonly groups: readonly { readonly cells: readonly number[]; readonly label?: string }[];
}

export function mergedFeedback(parts: readonly Partial<Feedback>[]): Feedback {
  return {
    settled: parts.flatMap(({ settled = [] }) => settled),
    ticked: parts.flatMap(({ ticked = [] }) => ticked),
    met: parts.flatMap(({ met = [] }) => met),
    tallies: parts.flatMap(({ tallies = [] }) => tallies),
    groups: parts.flatMap(({ groups = [] }) => groups),
  };
}
