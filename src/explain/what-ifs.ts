import { OPEN, opposite, type Colour, type Marks, type Move } from '../board/marks.js';
import type { Engine } from '../engine/engine.js';
import { lengthOf, refute, refuteWithin, type Refutation } from '../engine/what-if.js';
import { LONGEST_HARD_WHAT_IF, WHAT_IF, type Argument } from './argument.js';

export function denial({ cell, colour }: Move): Move {
  return { cell, colour: opposite(colour) };
}

/** The moves of `goal` that are still to be made. */
export function movesLeft(marks: Marks, goal: Marks): Move[] {
  const moves: Move[] = [];
  goal.forEach((colour, cell) => {
    if (colour !== OPEN && marks[cell] === OPEN) moves.push({ cell, colour: colour as Colour });
  });
  return moves;
}

/** Tries to better `found`, the refutation that propagation met, within `limit` cells. */
export function shortened(
  engine: Engine,
  found: Refutation,
  limit: number,
): Refutation | undefined {
  const length = lengthOf(found);
  // One cell that breaks a rule by itself is a direct deduction, so two is the least.
  const shorter = length > 2 && refuteWithin(engine, found.assumed[0], Math.min(limit, length - 1));
  return shorter || (length <= limit ? found : undefined);
}

/** The shortest what-ifs that prove a move of `goal`, all of one length. */
export function shortestWhatIfs(engine: Engine, goal: Marks): Argument[] {
  const refutations = movesLeft(engine.marks, goal)
    .flatMap((move) => (engine.budget.exhausted ? [] : (refute(engine, [denial(move)]) ?? [])))
    .sort((a, b) => lengthOf(a) - lengthOf(b));
  let shortest: Refutation[] = [];
  let size = Infinity;
  for (const found of refutations) {
    const refutation = shortened(engine, found, size);
    if (!refutation) continue;
    if (lengthOf(refutation) < size) [shortest, size] = [[], lengthOf(refutation)];
    shortest.push(refutation);
  }
  return shortest.map((refutation) => ({
    form: 'what-if',
    technique: WHAT_IF,
    moves: refutation.assumed.map(denial),
    difficulty: size <= LONGEST_HARD_WHAT_IF ? 'hard' : 'expert',
    size,
    refutation,
  }));
}
