import type { Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { startingMarks } from '../genres/puzzles.js';
import { planFrom, stepsFrom, type PathOptions } from './path.js';
import { ENDING_WORDS } from './prose.js';
import type { Explanation, Step } from './types.js';

export interface ExplainOptions extends PathOptions {
  /** The position to start from, clues included. By default, the clues alone. */
  readonly from?: Marks;
  /** Sees each step as it is found. */
  readonly onStep?: (step: Step) => void;
}

/** The simplest path, as far as all answers agree. */
export function explainPuzzle(puzzle: Puzzle, options: ExplainOptions = {}): Explanation {
  const { from = startingMarks(puzzle), onStep } = options;
  const { reasoner, ending: planned } = planFrom(puzzle, from, options);
  const steps: Step[] = [];
  const marks = from.slice();
  for (const step of reasoner ? stepsFrom(reasoner, from) : []) {
    steps.push(step);
    for (const { cell, colour } of step.cells) marks[cell] = colour;
    onStep?.(step);
  }
  const ending = reasoner?.goal.some((mark, cell) => mark !== marks[cell]) ? 'unknown' : planned;
  return { steps, ending, text: ENDING_WORDS[ending], marks };
}
