// What can be said of one move from one position, for drills and reviews alike.
import type { Budget } from '../board/budget.js';
import { OPEN, opposite, withMoves, type Marks, type Move } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import type { Engine } from '../engine/engine.js';
import { advancedArguments } from '../explain/named.js';
import { stepsFrom } from '../explain/path.js';
import { neededFor } from '../explain/hint.js';
import { prove, type Proof } from '../explain/prover.js';
import { Reasoner } from '../explain/reasoner.js';
import { stepOf } from '../explain/telling.js';
import type { Step } from '../explain/types.js';
import { BY_LENGTH, plainWhatIf } from '../explain/what-ifs.js';
import { genreById } from '../genres/index.js';
import { engineWith } from '../solve/engines.js';

/** A short proof looks round the board this often, and then supposes at most so many cells. */
const SHORT = { looks: 4, supposed: 8 };

/** A board on the way to an answer. */
export interface Position {
  readonly puzzle: Puzzle;
  readonly marks: Marks;
  /** The cells that every answer shares. */
  readonly truth: Marks;
}

const contrary = ({ cell, colour }: Move): Move => ({ cell, colour: opposite(colour) });

function shortFailure(engine: Engine, move: Move): Proof | undefined {
  return prove(engine, { assumed: [move], limit: SHORT.supposed, tariff: BY_LENGTH });
}

/** An engine that holds just these marks, and what single rules say of them. */
export function lookAt({ puzzle, marks }: Position, budget?: Budget): [Engine, readonly Move[]] {
  const { hintRules } = genreById(puzzle.genre).deductions;
  const engine = engineWith(puzzle, hintRules, { from: marks, budget });
  engine.budget.spent += marks.length;
  return [engine, engine.survey() ?? []];
}

/** The simplest steps that decide a cell. None, if the budget runs out first. */
export function stepsTo({ puzzle, marks, truth }: Position, cell: number, budget: Budget): Step[] {
  const steps: Step[] = [];
  for (const step of stepsFrom(new Reasoner(puzzle, truth, budget), marks, { cell })) {
    steps.push(step);
    if (step.cells.some((move) => move.cell === cell)) return neededFor(steps);
  }
  return [];
}

/** A wrong move played out until a rule breaks, or where that is long, the proof of the right one. */
export function failureOf(position: Position, wrong: Move, budget: Budget): Step[] {
  const [engine] = lookAt(position, budget);
  const refutation = shortFailure(engine, wrong);
  if (!refutation) return stepsTo(position, wrong.cell, budget);
  return [stepOf(position, plainWhatIf(refutation))];
}

/** Those of some true moves for which no short proof is found. Each may lean on the others. */
export function withoutShortProof(
  position: Position,
  moves: readonly Move[],
  budget: Budget,
): Move[] {
  let [{ marks }, left] = [position, [...moves]];
  const wanted = ({ cell, colour }: Move): boolean => position.truth[cell] === colour;
  for (let looks = 0; left.length > 0 && looks < SHORT.looks; looks++) {
    const here = { ...position, marks };
    const [engine, direct] = lookAt(here, budget);
    const found = [...direct];
    const isLeft = ({ cell }: Move): boolean => !found.some((move) => move.cell === cell);
    found.push(
      ...left.filter(
        (move) => isLeft(move) && shortFailure(engine, contrary(move)),
      ),
    );
    if (left.some(isLeft))
      found.push(...advancedArguments(here, engine, { wanted }).flatMap((it) => it.moves));
    if (found.length === 0) break;
    marks = withMoves(marks, found);
    if (!left.every(isLeft)) looks = -1;
    left = left.filter(({ cell }) => marks[cell] === OPEN);
  }
  return left;
}
