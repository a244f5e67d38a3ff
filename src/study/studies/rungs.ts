import { Budget } from '../../board/budget.js';
import type { Marks } from '../../board/marks.js';
import { fixpointAt, type Fixpoint } from '../../solve/ladder.js';
import { rungsOf } from '../../solve/rungs.js';
import type { Verdict } from '../../solve/verdict.js';
import { boardBudget, drawBoard, verdictOn } from '../boards.js';
import type { Reading } from '../figures.js';
import { butNot, cellsBeyond, GAP, isFinished, isUnique, UNIQUE } from '../readings.js';
import { column, type Study } from '../study.js';

/** Nested probing is slowest where two answers prove that it must fail, so there it is only spot-checked. */
const SPOT_CHECK_WORK = 20_000;

/** Why a rung's result cannot be right, given the answers found and what the rung below proved. */
export function unsoundness(
  { status, marks }: Fixpoint,
  { answer, other }: Verdict,
  below?: Marks,
): string | undefined {
  if (status === 'dead') return answer && 'rejects a board that has an answer';
  if ([answer, other].some((known) => known && cellsBeyond(marks, known) > 0)) {
    return 'decides a cell against an answer';
  }
  const weaker = status !== 'unknown' && below && cellsBeyond(below, marks) > 0;
  return weaker ? 'proves less than the rung below it' : undefined;
}

export const rungs: Study = {
  id: 'rungs',
  name: { en: 'Rungs', ja: '段' },
  summary: {
    en: 'The share of boards that each rung finishes, against the share that is unique',
    ja: '各段で解き切れる割合と、唯一解の割合',
  },
  takesPuzzles: true,
  layouts: ({ genre }) => [
    {
      id: 'rungs',
      title: { en: 'Boards finished by each rung', ja: '各段で解き切れる盤面' },
      columns: [...rungsOf(genre.id).map(({ id }) => column(id, 'share', id)), UNIQUE, GAP],
      plot: { of: 'share' },
    },
  ],
  observe(trial) {
    const puzzle = trial.given ?? drawBoard(trial)?.puzzle;
    if (!puzzle) return undefined;
    const verdict = verdictOn(puzzle);
    const readings: Record<string, Reading> = { unique: isUnique(verdict) };
    let below: Marks | undefined;
    // Each rung starts afresh, so that the order of the rungs is checked and not assumed.
    for (const rung of rungsOf(puzzle.genre)) {
      const hopeless = rung.depth > 1 && verdict.status === 'multiple';
      const budget = hopeless ? new Budget(SPOT_CHECK_WORK) : boardBudget();
      const fixpoint = fixpointAt(puzzle, rung, { answer: verdict.answer, budget });
      const flaw = unsoundness(fixpoint, verdict, below);
      if (flaw) return { readings: {}, fault: { puzzle, text: `${rung.id} ${flaw}` } };
      readings[rung.id] = !hopeless && isFinished(fixpoint);
      below = fixpoint.marks;
    }
    return { readings: { ...readings, gap: butNot(readings.unique, readings.probe) } };
  },
};
