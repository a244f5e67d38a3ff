import { count, type CountOptions, type CountResult } from '../../api/count.js';
import { counted } from '../../board/language.js';
import { heading } from '../describe.js';
import { EXIT } from '../output.js';
import { reporting } from '../report.js';

type Flags = Pick<CountOptions, 'limit' | 'engine'>;

export const countTask = reporting(({ puzzle }, { limit, engine }: Flags, limits) => {
  const result = count(puzzle, { ...limits, limit, engine });
  return {
    status: result.stoppedBy === 'budget' ? EXIT.outOfBudget : EXIT.done,
    fields: result,
    text: () => `${heading(puzzle)} has ${tally(result)}.`,
  };
});

function tally({ count, stoppedBy, guesses }: CountResult): string {
  const answers = counted(count, 'answer');
  const effort = guesses === undefined ? '' : ` (${guesses} guess${guesses === 1 ? '' : 'es'})`;
  if (stoppedBy === 'limit') return `more than ${answers}${effort}; raise --limit to count on`;
  if (stoppedBy === 'budget') return `at least ${answers}${effort}; the time ran out`;
  return `exactly ${answers}${effort}`;
}
