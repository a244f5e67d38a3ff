import assert from 'node:assert/strict';
import { OPEN, type Marks } from '../../src/board/marks.js';
import type { Puzzle } from '../../src/board/puzzle.js';
import { genreById } from '../../src/genres/index.js';
import { bruteForce } from '../../src/reference/brute-force.js';
import { countAnswers } from '../../src/solve/count.js';
import { countByGuessing } from '../../src/solve/guessing.js';
import { fixpointAt } from '../../src/solve/ladder.js';
import { rungsOf } from '../../src/solve/rungs.js';
import { verdictOf } from '../../src/solve/verdict.js';

const LIMIT = 60;

/** Throws unless every engine agrees with brute force, and returns the status they agree on. */
export function crossCheck(puzzle: Puzzle) {
  const answers: Marks[] = [];
  const { count, exact } = bruteForce(puzzle, genreById(puzzle.genre).checker, {
    limit: LIMIT,
    onAnswer: (answer) => answers.push(answer.slice()),
  });
  assert.deepEqual(countAnswers(puzzle, { limit: LIMIT }), { count, exact }, 'fast count');

  const shared = answers[0]?.map((mark, cell) =>
    answers.every((answer) => answer[cell] === mark) ? mark : OPEN,
  );
  const isSound = (marks: Marks) =>
    marks.every((mark, cell) => mark === OPEN || mark === shared[cell]);
  const verdict = verdictOf(puzzle, { forced: true });
  assert.equal(verdict.status, ['none', 'unique', 'multiple'][Math.min(count, 2)]);
  if (exact) assert.deepEqual(verdict.forced, shared, 'shared cells');
  if (count > 0) assert.ok(isSound(verdict.forced!), 'shared cells');
  if (count > 1) assert.notDeepEqual(verdict.other, verdict.answer);

  for (const rung of rungsOf(puzzle.genre)) {
    assert.equal(countByGuessing(puzzle, rung, { limit: LIMIT }).count, count, rung.id);
    const { status, marks } = fixpointAt(puzzle, rung);
    if (status === 'finished') assert.equal(count, 1, `${rung.id} finished`);
    if (count > 0) assert.ok(status !== 'dead' && isSound(marks), `${rung.id} is unsound`);
  }
  return verdict.status;
}
