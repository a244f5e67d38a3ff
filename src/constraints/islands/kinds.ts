import type { Kind } from '../../engine/cause.js';

/** The data of each is its anchor: a clue, a cell of a loose piece, or a 2×2's first cell. */
export type IslandKind = Kind<number>;

const ofClue = (id: string): IslandKind => ({ id, about: 'cell', nature: 'clue' });
const general = (id: string): IslandKind => ({ id, about: 'board', nature: 'clue' });

export const KINDS = {
  /** An island has all its cells, or more. */
  full: ofClue('island-full'),
  /** A cell would bring in more loose cells than an island has left. */
  overshoot: ofClue('island-overshoot'),
  /** An island has one way to grow, or none. */
  exit: ofClue('island-exit'),
  corner: ofClue('island-corner'),
  /** An island lacks space, or would without some cell. */
  space: ofClue('island-space'),
  /** An island could reach a cell only by cutting the sea. */
  fence: ofClue('island-fence'),
  /** Two clues are joined, or would be. */
  apart: general('islands-apart'),
  /** A loose piece has one way out, or none. */
  looseExit: general('loose-exit'),
  /** No island can get to a cell. */
  unreachable: general('unreachable'),
  /** No island could take a cell together with the loose pieces beside it. */
  tooFar: general('too-far'),
  /** Every route from an island to a loose piece passes one cell. */
  route: general('route'),
  /** The same for a 2×2 that has no white cell yet. */
  poolRoute: general('pool-route'),
};
