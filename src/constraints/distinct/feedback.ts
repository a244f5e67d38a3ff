import { SHADED, type Marks } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import type { Feedback } from '../../parts/feedback.js';
import { twinRings, twinsOf } from './twins.js';

/** A number is settled once all its twins are shaded, so those that still repeat stand out. */
export function twinFeedback(puzzle: Puzzle, marks: Marks): Partial<Feedback> {
  const rings = twinRings(puzzle);
  const isShaded = (cell: number): boolean => marks[cell] === SHADED;
  return {
    settled: [...marks.keys()].filter(
      (cell) => puzzle.clues[cell] && !isShaded(cell) && twinsOf(rings, cell).every(isShaded),
    ),
  };
}
