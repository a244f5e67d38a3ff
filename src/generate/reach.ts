import type { Size } from '../board/geometry.js';
import reach from './reach.json';

/** By genre and measured size, short side first: the grades that could not be relied on. */
export type MissedGrades = Record<string, Record<string, string[]>>;

/**
 * Whether the generator was measured to deliver a difficulty or rung at this size, with the
 * genre's usual symmetry. A size that was not measured goes by the largest one that fits inside it.
 */
export function isWithinReach(genre: string, { width, height }: Size, grade: string): boolean {
  const missed: MissedGrades = reach.missed;
  let nearest = { cells: 0, grades: [] as string[] };
  for (const [size, grades] of Object.entries(missed[genre] ?? {})) {
    const [short, long] = size.split('x').map(Number);
    const fits = short <= Math.min(width, height) && long <= Math.max(width, height);
    if (fits && short * long > nearest.cells) nearest = { cells: short * long, grades };
  }
  return !nearest.grades.includes(grade);
}
