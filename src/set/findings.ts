import { Budget } from '../board/budget.js';
import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { verdictOf, type Verdict } from '../solve/verdict.js';
import { conflictOf, type Conflict } from './conflict.js';
import { deadEndOf, type DeadEnd } from './dead-end.js';
import { disputesOf, type Dispute } from './disputes.js';
import { redundancyOf, type Redundancy } from './redundancy.js';
import { routeOf, type Route } from './route.js';

/** What is worth knowing after the verdict. A part that ran out of work is left out. */
export interface Findings {
  readonly disputes?: readonly Dispute[];
  /** With several answers: the cells on which they all agree. */
  readonly shared?: Marks;
  /** With none. */
  readonly conflict?: Conflict;
  /** With none, where no clues are to blame. `null` if only the search can show it. */
  readonly deadEnd?: DeadEnd | null;
  /** With one. */
  readonly redundancy?: Redundancy;
  readonly route?: Route;
}

/** Yields the findings a part at a time, the most wanted first. Each part may spend `work`. */
export function* findingsOf(puzzle: Puzzle, verdict: Verdict, work: number): Generator<Findings> {
  const { status, answer } = verdict;
  if (status === 'unknown') return;
  if (status === 'multiple') {
    const budget = new Budget(work);
    yield { shared: verdictOf(puzzle, { forced: true, guess: answer, budget }).forced };
  }
  if (status === 'none') {
    const conflict = conflictOf(puzzle, work);
    yield conflict ? { conflict } : { deadEnd: deadEndOf(puzzle, work) };
  }
  yield { disputes: disputesOf(puzzle, status, work) };
  if (status === 'unique' && answer) {
    yield { route: routeOf(puzzle, answer, work) };
    yield { redundancy: redundancyOf(puzzle, answer, work) };
  }
}

/** Whether more work could add to everything that `findingsOf` yielded. */
export function isCutShort({ status }: Verdict, findings: Findings): boolean {
  if (status === 'multiple') return !findings.shared;
  if (status === 'none') return !findings.conflict?.minimal && findings.deadEnd === undefined;
  return !findings.route || findings.redundancy?.undecided !== 0;
}
