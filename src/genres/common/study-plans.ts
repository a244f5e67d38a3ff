// Shorthand for writing a genre's plans and claims.
import type { Size } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import type { Puzzle } from '../../board/puzzle.js';
import type { Claim, Comparison, Published, Setting } from '../study-kit.js';

type Choices = { readonly [Key in keyof Setting]?: readonly Setting[Key][] };

/** Text that is the same in every language. */
export const plain = (text: string): Phrase => ({ en: text, ja: text });

/** A puzzle, named by its size and a remark. */
export function named(puzzle: Puzzle, en: string, ja: string): [Phrase, Puzzle] {
  const size = `${puzzle.width}×${puzzle.height}`;
  return [{ en: `${size}, ${en}`, ja: `${size}, ${ja}` }, puzzle];
}

export function square(side: number): Size {
  return { width: side, height: side };
}

/** A setting for each size and each combination of the choices. A number is a square's side. */
export function plan(
  sizes: readonly (number | Size)[],
  samples: number,
  choices: Choices = {},
): Setting[] {
  return Object.entries(choices).reduce<Setting[]>(
    (settings, [key, values]) =>
      values.flatMap((value) => settings.map((setting) => ({ ...setting, [key]: value }))),
    sizes.map((size) => ({ ...(typeof size === 'number' ? square(size) : size), samples })),
  );
}

/** Every legal shading of every board of up to `area` cells, turned to lie on its long side. */
export function everyBoardUpTo(area: number): Setting[] {
  const sizes: Size[] = [];
  for (let cells = 1; cells <= area; cells++) {
    for (let height = 1; height * height <= cells; height++) {
      if (cells % height === 0) sizes.push({ width: cells / height, height });
    }
  }
  return plan(sizes, Infinity, { exhaustive: [true] });
}

export function claim(
  en: string,
  ja: string,
  published: string | Phrase,
  ...comparisons: Comparison[]
): Claim {
  return {
    text: { en, ja },
    published: typeof published === 'string' ? plain(published) : published,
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
