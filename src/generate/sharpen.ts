import { OPEN, type Marks } from '../board/marks.js';
import type { Candidate } from '../genres/generation.js';
import { countOpen, moved, solved, type Context } from './context.js';
import type { Solver } from './target.js';
import { holds } from './thin.js';

/** How many tries without progress before giving up. */
const SHARPEN_TRIES = 150;
/** How much duller one change may make the board. */
const MOST_DULLER = 1;
const SPOT_TRIES = 4;
const MOST_HARD_STEPS = 4;

/**
 * How many steps of its own grade a puzzle should take. One lone hard step makes a dull puzzle,
 * but is better than none, so the wish fades as attempts fail.
 */
function hardStepsWanted({ width, height, attempt }: Context): number {
  const wish = Math.min(MOST_HARD_STEPS, 1 + Math.floor((width * height) / 48));
  return Math.max(1, wish - Math.floor((attempt - 1) / 3));
}

/** Mostly a cell that the floor proves, since that is where the puzzle is too easy. */
function easySpot({ random }: Context, known: Marks): number {
  const cells = Array.from({ length: SPOT_TRIES }, () => random.below(known.length));
  return cells.find((cell) => known[cell] !== OPEN) ?? cells[0];
}

/**
 * Varies a finished candidate so that `floor`, the solver one grade down, proves less and less of it,
 * until it takes enough steps of its own grade. Undefined if it does not get there.
 */
export function sharpen(context: Context, floor: Solver, first: Candidate): Candidate | undefined {
  const { generation, target, budget } = context;
  const wanted = hardStepsWanted(context);
  const dullness = ({ puzzle, answer }: Candidate): number => generation.dullness(puzzle, answer);
  let candidate = first;
  let known = solved(context, floor, candidate);
  const isSharp = (): boolean =>
    countOpen(known) >= wanted && (wanted === 1 || target.hardSteps(candidate, budget) >= wanted);
  if (isSharp()) return candidate;
  for (let wait = 1; wait <= SHARPEN_TRIES && !budget.exhausted; wait++) {
    const varied = moved(context, 'vary', candidate, easySpot(context, known));
    if (!varied || dullness(varied) > dullness(candidate) + MOST_DULLER) continue;
    if (!holds(context, candidate, varied)) continue;
    const next = solved(context, floor, varied);
    const gain = countOpen(next) - countOpen(known);
    if (gain < 0 || (gain === 0 && dullness(varied) > dullness(candidate))) continue;
    const isNew = next.some((mark, cell) => mark === OPEN && known[cell] !== OPEN);
    [candidate, known] = [varied, next];
    if (gain > 0) wait = 0;
    if (isNew && isSharp()) return candidate;
  }
  return undefined;
}
