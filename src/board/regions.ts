import { cellCount, neighbours, type Size } from './geometry.js';

/** The cells joined by sides to any seed through cells that `admits`, cut short past `most`. */
export function flood(
  size: Size,
  seeds: readonly number[],
  admits: (cell: number) => boolean,
  most = Infinity,
): number[] {
  const reached = new Set(seeds.filter(admits));
  for (const cell of reached) {
    if (reached.size > most) break;
    for (const next of neighbours(size, cell)) if (admits(next)) reached.add(next);
  }
  return [...reached];
}

/** Splits the cells that `admits` into groups joined by sides, or by those that are `joined`. */
export function regions(
  size: Size,
  admits: (cell: number) => boolean,
  joined?: (from: number, to: number) => boolean,
): number[][] {
  const { width } = size;
  const seen = new Uint8Array(cellCount(size));
  const found: number[][] = [];
  const step = (region: number[], from: number, to: number): void => {
    if (seen[to] || !admits(to) || joined?.(from, to) === false) return;
    seen[to] = 1;
    region.push(to);
  };
  for (let start = 0; start < seen.length; start++) {
    if (seen[start] || !admits(start)) continue;
    const region = [start];
    seen[start] = 1;
    for (let next = 0; next < region.length; next++) {
      const cell = region[next];
      if (cell >= width) step(region, cell, cell - width);
      if ((cell + 1) % width > 0) step(region, cell, cell + 1);
      if (cell + width < seen.length) step(region, cell, cell + width);
      if (cell % width > 0) step(region, cell, cell - 1);
    }
    found.push(region);
  }
  return found;
}
