// The ways to shade so many of some cells with no two side by side.
import type { Size } from '../../board/geometry.js';
import { ints } from '../../engine/int-arrays.js';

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

/** A place has at most this many earlier ones at its sides, and at its corners, with the edge. */
const [SIDES, CORNERS] = [2, 3];
const WHITE_PLACE = -1;

/**
 * Shades cells in reading order. A "place" is an index into the cells. Two more follow them: the
 * edge of the board, which is always shaded, and one for any other cell, which never is.
 */
class Packer {
  readonly found: number[][] = [];
  patience: number;
  /** By place: no more than this many of the cells from there on can be shaded. */
  readonly capacity: Int32Array;
  /** By place: the earlier places that share a side with it, and a corner. */
  private readonly sides: Int32Array;
  private readonly corners: Int32Array;
  /** By place: `WHITE_PLACE`, or a shaded place that it is chained to, or itself. */
  private readonly chain: Int32Array;
  private readonly shaded: number[] = [];

  constructor(size: Size, cells: readonly number[], { patience, uncut }: PackingOptions) {
    const { width } = size;
    const edge = cells.length;
    const none = edge + 1;
    const placeOf = (cell: number): number => (cells.includes(cell) ? cells.indexOf(cell) : none);
    this.patience = patience;
    this.capacity = ints(edge + 1);
    this.chain = ints(none + 1).fill(WHITE_PLACE);
    this.chain[edge] = edge;
    const sides = (this.sides = ints(SIDES * edge).fill(none));
    const corners = (this.corners = ints(CORNERS * edge).fill(none));
    for (let place = 0; place < edge; place++) {
      const cell = cells[place];
      const col = cell % width;
      sides[SIDES * place] = placeOf(cell - width);
      if (col > 0) sides[SIDES * place + 1] = placeOf(cell - 1);
      if (!uncut) continue;
      if (col > 0) corners[CORNERS * place] = placeOf(cell - width - 1);
      if (col < width - 1) corners[CORNERS * place + 1] = placeOf(cell - width + 1);
      if (isOnEdge(size, cell)) corners[CORNERS * place + 2] = edge;
    }
  }

  /** Shades `place`, then `left` later ones. False once more than `most` ways are found. */
  extend(place: number, left: number, most: number): boolean {
    const { chain, capacity, shaded, sides, corners } = this;
    if (--this.patience < 0) return false;
    if (chain[sides[SIDES * place]] >= 0 || chain[sides[SIDES * place + 1]] >= 0) return true;
    const one = this.rootOf(corners[CORNERS * place]);
    const two = this.rootOf(corners[CORNERS * place + 1]);
    const three = this.rootOf(corners[CORNERS * place + 2]);
    if ((one >= 0 && (one === two || one === three)) || (two >= 0 && two === three)) return true;
    chain[place] = place;
    if (one >= 0) chain[one] = place;
    if (two >= 0) chain[two] = place;
    if (three >= 0) chain[three] = place;
    shaded.push(place);
    let goesOn = left > 0 || this.found.push(shaded.slice()) <= most;
    for (let next = place + 1; goesOn && left > 0 && capacity[next] >= left; next++) {
      goesOn = this.extend(next, left - 1, most);
    }
    shaded.pop();
    if (one >= 0) chain[one] = one;
    if (two >= 0) chain[two] = two;
    if (three >= 0) chain[three] = three;
    chain[place] = WHITE_PLACE;
    return goesOn;
  }

  /** The last place of the chain that a place is in, or `WHITE_PLACE`. */
  private rootOf(place: number): number {
    let root = place;
    while (root >= 0 && this.chain[root] !== root) root = this.chain[root];
    return root;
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
