// The ways to shade so many of some cells with no two side by side. A way is a set of bits, one a cell.

/** Bits stay small integers up to here. */
export const MOST_CELLS = 30;

/** By place in `cells`, which are in reading order: the later places that share a side with it. */
function laterNeighbours(width: number, cells: readonly number[]): number[] {
  return cells.map((cell, place) => {
    const below = cells.indexOf(cell + width, place);
    const isBeside = cells[place + 1] === cell + 1 && (cell + 1) % width > 0;
    return (isBeside ? 2 << place : 0) | (below < 0 ? 0 : 1 << below);
  });
}

const lowestPlace = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** No more than this many of `free` can be shaded: it pairs cells off, and a pair holds one. */
function capacity(free: number, later: readonly number[]): number {
  let most = 0;
  for (let rest = free; rest !== 0; most++) {
    const partners = later[lowestPlace(rest)] & rest;
    rest &= (rest - 1) & ~(partners & -partners);
  }
  return most;
}

/** Undefined if there are more than `most` ways, or too many cells. */
export function packings(
  width: number,
  cells: readonly number[],
  count: number,
  most: number,
): number[] | undefined {
  if (cells.length > MOST_CELLS) return undefined;
  const later = laterNeighbours(width, cells);
  const found: number[] = [];
  const extend = (shaded: number, free: number, left: number): void => {
    if (left === 0) return void found.push(shaded);
    for (let rest = free; found.length <= most && capacity(rest, later) >= left;) {
      const place = lowestPlace(rest);
      rest &= rest - 1;
      extend(shaded | (1 << place), rest & ~later[place], left - 1);
    }
  };
  if (count >= 0) extend(0, 2 ** cells.length - 1, count);
  return found.length > most ? undefined : found;
}
