import { grade, type GradeResult } from '../../api/explain.js';
import { heading } from '../describe.js';
import { EXIT } from '../output.js';
import { reporting } from '../report.js';
import { ENDING_STATUS } from './explain.js';

const NO_GRADE = {
  multiple: 'no grade, because it has more than one answer',
  none: 'no grade, because it has no answer',
  unknown: 'no grade, because the time ran out',
};

function verdict({ status, difficulty, score, rung }: GradeResult): string {
  if (status !== 'unique') return NO_GRADE[status];
  return `${difficulty}, score ${score.toFixed(2)}, rung ${rung}`;
}

export const gradeTask = reporting(({ puzzle }, _flags: object, limits) => {
  const result = grade(puzzle, limits);
  return {
    status: result.status === 'unique' ? EXIT.done : ENDING_STATUS[result.status],
    fields: result,
    text: () => `${heading(puzzle)}: ${verdict(result)}.`,
  };
});
