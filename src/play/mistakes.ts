import { OPEN } from '../board/marks.js';
import { verdictOf, type Verdict } from '../solve/verdict.js';
import type { Game } from './game.js';
import { replay } from './moves.js';

/** How many moves stood when the board could last be finished as an answer, if there is one. */
export function lastCorrect(
  { puzzle, start, moves, done }: Game,
  verdict: Verdict = verdictOf(puzzle),
): number | 'none' {
  if (!verdict.answer) return 'none';
  let known = verdict.answer;
  let last = 0;
  let stood = 0;
  for (const { marks } of replay(start, moves.slice(0, done))) {
    const agrees = (): boolean =>
      marks.every((mark, cell) => mark === OPEN || mark === known[cell]);
    if (verdict.status === 'multiple' && !agrees()) {
      known = verdictOf(puzzle, { from: marks.slice(), guess: known }).answer ?? known;
    }
    if (agrees()) last = stood;
    stood++;
  }
  return last;
}
