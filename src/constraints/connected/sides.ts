// What lies on either side of a barrier, so that the words can name the side that matters.
import { isOnEdge, neighbours, OFF_BOARD } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import { OPEN, opposite, type Colour } from '../../board/marks.js';
import { flood } from '../../board/regions.js';
import type { Reason } from '../../engine/cause.js';
import type { Parting } from '../../engine/connectivity/connectivity.js';
import type { Scene } from '../../parts/teaching.js';

/** What a genre calls a colour, and all the cells of that colour together. */
export interface Names {
  colour(colour: number): Phrase;
  group(colour: Colour): Phrase;
  /** The most cells that it calls a piece, if not `LARGEST_PIECE`. */
  readonly largestPiece?: number;
}

/** Past this size, nobody sees a group as a piece with one way out. */
export const LARGEST_PIECE = 12;

/** The small piece at `end` and its border, if it has no open neighbour but `exit`. */
export function pieceAt(
  { puzzle, marks }: Scene,
  colour: Colour,
  end: number,
  exit: number,
  largest = LARGEST_PIECE,
): number[] | undefined {
  if (marks[end] !== colour) return undefined;
  const piece = flood(puzzle, [end], (cell) => marks[cell] === colour, largest);
  if (piece.length > largest) return undefined;
  const border = piece.flatMap((cell) => neighbours(puzzle, cell)).filter((at) => at !== exit);
  const isClosed = border.every((cell) => marks[cell] !== OPEN);
  return isClosed ? [...new Set([...piece, ...border])] : undefined;
}

/** Walks one side of the barrier, with the `gaps` in it closed, until it passes `most` cells. */
function sideWalker(
  { puzzle, marks }: Scene,
  { because, data }: Reason<Parting>,
  gaps: readonly number[],
): (end: number, most?: number) => number[] {
  // A dead end has the group's own colour, and is known as a barrier only by being cited.
  const barrier = new Set([...because, ...gaps]);
  const blocked = opposite(data.colour);
  return (end, most) =>
    flood(puzzle, [end], (at) => at === end || (marks[at] !== blocked && !barrier.has(at)), most);
}

/** The end that is on the smaller side. The larger is walked little further than that. */
export function lesserEnd(
  scene: Scene,
  reason: Reason<Parting>,
  gaps: readonly number[] = [],
): number {
  const walk = sideWalker(scene, reason, gaps);
  const { ends } = reason.data;
  for (let most = LARGEST_PIECE; ; most *= 4) {
    const [first, second] = ends.map((end) => walk(end, most).length);
    if (Math.min(first, second) <= most) return ends[first < second ? 0 : 1];
  }
}

/** The end that the barrier keeps from the edge. */
export function innerEnd(
  scene: Scene,
  reason: Reason<Parting>,
  gaps: readonly number[] = [],
): number {
  const [first, second] = reason.data.ends;
  if (first === OFF_BOARD || second === OFF_BOARD) return first === OFF_BOARD ? second : first;
  const walk = sideWalker(scene, reason, gaps);
  for (let most = LARGEST_PIECE; ; most *= 4) {
    const side = walk(first, most);
    if (side.some((cell) => isOnEdge(scene.puzzle, cell))) return second;
    if (side.length <= most) return first;
  }
}
