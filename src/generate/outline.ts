// The shape of a puzzle's simplest path, found far more quickly than its explanation.
import type { Budget } from '../board/budget.js';
import type { Size } from '../board/geometry.js';
import { cellsMarked, OPEN, withMoves } from '../board/marks.js';
import { least, type Argument } from '../explain/argument.js';
import type { Difficulty } from '../explain/difficulty.js';
import { stepsFrom } from '../explain/path.js';
import { Reasoner } from '../explain/reasoner.js';
import type { Candidate } from '../genres/generation.js';
import { startingMarks } from '../genres/puzzles.js';
import { countOpen } from './context.js';
import type { Solver } from './target.js';

export interface PathStep {
  readonly technique: string;
  readonly difficulty: Difficulty;
  /** Whether it supposes anything, and so has a length. */
  readonly isWhatIf: boolean;
  /** Ways to drop, or supposed cells. */
  readonly size: number;
  /** One of the cells that it decides. */
  readonly cell: number;
}

export interface Outline {
  /** The key steps: those that the quick solver cannot make. */
  readonly keys: readonly PathStep[];
  /** The share of the open cells that it decides before the first of them. */
  readonly opening: number;
  /** How many of them lie far from all the work since the one before. */
  readonly leaps: number;
  /** How many cells were still open, if the outline was cut short. */
  readonly open: number;
}

/** A step this many cells from the latest work, across or down, is still in view. */
const IN_VIEW = 2;

function distance({ width }: Size, cells: readonly number[], to: number): number {
  let nearest = Infinity;
  for (const cell of cells) {
    const rows = Math.floor(cell / width) - Math.floor(to / width);
    const cols = (cell % width) - (to % width);
    nearest = Math.min(nearest, Math.max(Math.abs(rows), Math.abs(cols)));
  }
  return nearest;
}

function keyOf({ technique, difficulty, form, size, moves }: Argument): PathStep {
  const isWhatIf = form !== 'elimination' && form !== 'sighting';
  return { technique: technique.id, difficulty, isWhatIf, size, cell: moves[0].cell };
}

/**
 * Outlines a unique puzzle, or as much of it as it takes for `isEnough` to say so. What `quick` can
 * prove is passed over. Equally simple steps may come in another order than in the explanation, so
 * counts can differ a little.
 */
export function outlineOf(
  candidate: Candidate,
  quick: Solver,
  budget: Budget,
  isEnough?: (keys: readonly PathStep[]) => boolean,
): Outline {
  const { puzzle, answer } = candidate;
  const reasoner = new Reasoner(puzzle, answer, budget);
  const keys: PathStep[] = [];
  let before = startingMarks(puzzle);
  let marks = quick.solve(candidate, { budget });
  const opening = 1 - countOpen(marks) / Math.max(1, countOpen(before));
  let leaps = 0;
  while (marks.includes(OPEN) && !budget.exhausted && !isEnough?.(keys)) {
    budget.spent += 300 + 6 * marks.length;
    const latest = cellsMarked(before, OPEN).filter((cell) => marks[cell] !== OPEN);
    const away = ({ moves }: Argument): number => distance(puzzle, latest, moves[0].cell);
    const [next] = least(reasoner.simplest(marks), away);
    if (!next) break;
    if (keys.length > 0 && away(next) > IN_VIEW) leaps++;
    keys.push(keyOf(next));
    before = marks;
    marks = quick.solve(candidate, { from: withMoves(marks, next.moves), budget });
  }
  return { keys, opening, leaps, open: countOpen(marks) };
}

/** Every step of a unique puzzle, exactly as `explain` takes them. */
export function explainedSteps({ puzzle, answer }: Candidate, budget: Budget): PathStep[] {
  const steps = stepsFrom(new Reasoner(puzzle, answer, budget), startingMarks(puzzle));
  return Array.from(steps, ({ technique, difficulty, length, cells }) => {
    budget.spent += 100 + 2 * answer.length;
    return { technique, difficulty, isWhatIf: length > 0, size: length, cell: cells[0].cell };
  });
}
