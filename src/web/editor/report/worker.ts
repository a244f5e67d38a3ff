import type { Puzzle } from '../../../board/puzzle.js';
import { findingsOf, type Findings } from '../../../set/findings.js';
import { remediesOf, type Remedy } from '../../../set/remedies.js';
import { draftVerdict } from '../../../set/verdict.js';
import type { Verdict } from '../../../solve/verdict.js';
import { serve } from '../../shell/serve.js';

type Report<T> = (news: T) => unknown;

const api = {
  verdict: draftVerdict,

  // Each report is awaited, so that none can arrive after the job has ended.
  async findings(
    puzzle: Puzzle,
    verdict: Verdict,
    work: number,
    report: Report<Findings>,
  ): Promise<true> {
    for (const part of findingsOf(puzzle, verdict, work)) await report(part);
    return true;
  },

  async remedies(puzzle: Puzzle, work: number, report: Report<readonly Remedy[]>): Promise<void> {
    for (const best of remediesOf(puzzle, work)) await report(best);
  },
};

export type AnalystApi = typeof api;

serve(api);
