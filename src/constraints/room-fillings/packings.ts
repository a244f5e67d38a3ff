// The ways to shade so many of some cells with no two side by side.
import type { Size } from '../../board/geometry.js';

/** Past this, a room is left to its count. It also bounds the recursion. */
export const MOST_CELLS = 100;

export interface PackingOptions {
  /** Give up past this many ways. */
  readonly most: number;
  /** Give up after shading this many cells in all. */
  readonly patience: number;
  /** Also leave out the ways that cut the white cells by themselves. */
  readonly uncut?: boolean;
}

export function isOnEdge({ width, height }: Size, cell: number): boolean {
  return cell < width || cell >= width * (height - 1) || (cell + 1) % width < 2;
}

/** Shades cells in reading order. A "place" is an index into the cells. */
class Packer {
  readonly found: number[][] = [];
  patience: number;
  /** By place: no more than this many of the cells from there on can be shaded. */
  readonly capacity: number[];
  /** By place: the earlier places that share a side with it. */
  private readonly sides: number[][];
  /** The same for corners. The edge of the board is one more place, and always shaded. */
  private readonly corners: number[][];
  /** By place: -1 if white, else a shaded place that it is chained to, or itself. */
  private readonly chain: number[];
  private readonly shaded: number[] = [];

  constructor(size: Size, cells: readonly number[], { patience, uncut }: PackingOptions) {
    const { width } = size;
    const at = (cell: number, rows: number, cols: number): number[] => {
      const col = (cell % width) + cols;
      const place = col < 0 || col >= width ? -1 : cells.indexOf(cell + rows * width + cols);
      return place < 0 ? [] : [place];
    };
    const edge = cells.length;
    this.patience = patience;
    this.capacity = new Array<number>(edge + 1).fill(0);
    this.chain = new Array<number>(edge + 1).fill(-1).fill(edge, edge);
    this.sides = cells.map((cell) => [...at(cell, 0, -1), ...at(cell, -1, 0)]);
    this.corners = cells.map((cell) =>
      uncut
        ? [...at(cell, -1, -1), ...at(cell, -1, 1), ...(isOnEdge(size, cell) ? [edge] : [])]
        : [],
    );
  }

  /** Shades `place`, then `left` later ones. False once more than `most` ways are found. */
  extend(place: number, left: number, most: number): boolean {
    const { chain, capacity, shaded } = this;
    if (--this.patience < 0) return false;
    for (const side of this.sides[place]) if (chain[side] >= 0) return true;
    const joined: number[] = [];
    for (let root of this.corners[place]) {
      if (chain[root] < 0) continue;
      while (chain[root] !== root) root = chain[root];
      if (joined.includes(root)) return true;
      joined.push(root);
    }
    chain[place] = place;
    for (const root of joined) chain[root] = place;
    shaded.push(place);
    let goesOn = left > 0 || this.found.push([...shaded]) <= most;
    for (let next = place + 1; goesOn && left > 0 && capacity[next] >= left; next++) {
      goesOn = this.extend(next, left - 1, most);
    }
    shaded.pop();
    for (const root of joined) chain[root] = root;
    chain[place] = -1;
    return goesOn;
  }
}

/**
 * Each way as places in `cells`, which are in reading order; undefined if it gives up. It works
 * back from the last cell, so that it always knows how many more the rest can hold.
 */
export function packings(
  size: Size,
  cells: readonly number[],
  count: number,
  options: PackingOptions,
): number[][] | undefined {
  if (count <= 0) return count === 0 ? [[]] : [];
  if (cells.length > MOST_CELLS) return undefined;
  const packer = new Packer(size, cells, options);
  const { capacity, found } = packer;
  for (let place = cells.length - 1; place >= 0; place--) {
    const known = capacity[place + 1];
    if (known >= count - 1) {
      if (!packer.extend(place, count - 1, options.most)) return undefined;
      capacity[place] = found.length > 0 ? count : known;
    } else {
      packer.extend(place, known, 0);
      capacity[place] = known + found.splice(0).length;
    }
  }
  return packer.patience < 0 ? undefined : found;
}
