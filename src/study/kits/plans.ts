// Shorthand for writing a genre's plans and claims.
import { verbatim } from '../../board/catalogue.js';
import type { Size } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import type { Puzzle } from '../../board/puzzle.js';
import type { Claim, Comparison, Published, Condition } from '../kit.js';
import { say } from './messages.js';

type Choices = { readonly [Key in keyof Condition]?: readonly Condition[Key][] };

/** A puzzle, named by its size and a remark. */
export function named(puzzle: Puzzle, remark: Phrase): [Phrase, Puzzle] {
  return [say.sized(puzzle.width, puzzle.height, remark), puzzle];
}

export function square(side: number): Size {
  return { width: side, height: side };
}

/** A condition for each size and each combination of the choices. A number is a square's side. */
export function plan(
  sizes: readonly (number | Size)[],
  samples: number,
  choices: Choices = {},
): Condition[] {
  return Object.entries(choices).reduce<Condition[]>(
    (conditions, [key, values]) =>
      values.flatMap((value) => conditions.map((condition) => ({ ...condition, [key]: value }))),
    sizes.map((size) => ({ ...(typeof size === 'number' ? square(size) : size), samples })),
  );
}

/** Every legal shading of every board of up to `area` cells, turned to lie on its long side. */
export function everyBoardUpTo(area: number): Condition[] {
  const sizes: Size[] = [];
  for (let cells = 1; cells <= area; cells++) {
    for (let height = 1; height * height <= cells; height++) {
      if (cells % height === 0) sizes.push({ width: cells / height, height });
    }
  }
  return plan(sizes, Infinity, { exhaustive: [true] });
}

export function claim(
  text: Phrase,
  published: string | Phrase,
  ...comparisons: Comparison[]
): Claim {
  return {
    text,
    published: typeof published === 'string' ? verbatim(published) : published,
    comparisons,
  };
}

/** The same column of several rows. */
export function down(table: string, column: string, rows: Record<string, Published>): Comparison[] {
  return Object.entries(rows).map(([row, published]) => [table, row, column, published]);
}

export const exactly = (value: number): Published => ({ exactly: value });
export const outOf = (hits: number, of: number): Published => ({ hits, of });
export const between = (low: number, high: number): Published => ({ low, high });

/** A figure published with no sample size is allowed a tenth either way. */
export const about = (value: number): Published => between(0.9 * value, 1.1 * value);
