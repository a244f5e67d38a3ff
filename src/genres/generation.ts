import type { Size } from '../board/geometry.js';
import { WHITE, type Marks } from '../board/marks.js';
import type { Clue, Puzzle } from '../board/puzzle.js';
import type { Random } from '../board/random.js';
import type { Symmetry } from '../board/symmetry.js';

/** A full board being worked on. */
export interface Canvas extends Size {
  readonly answer: Marks;
  /** 1 on each cell chosen to hold a clue. All 0 in a genre without a `Layout`. */
  readonly sites: Uint8Array;
}

/** In a genre where the setter chooses which white cells hold clues. */
export interface Layout {
  readonly symmetry: Symmetry;
  /** The share of cells with a clue to aim for when what-ifs are allowed, and when they are not. */
  readonly density: { readonly sparse: number; readonly dense: number };
}

/** How a clue can say less, by turning a number into `?`. */
export interface Hiding {
  /** Whether it is done only on request. */
  readonly optional: boolean;
  /** The largest share of clues that may show a `?`. */
  readonly share: number;
  /** The share that does from the first draft on, when what-ifs are allowed. */
  readonly atFirst?: number;
  /** The clue with a number hidden. `choice` is any whole number, to choose among several. */
  hide(clue: Clue, choice: number): Clue;
}

/** What the generator needs to know about a genre. */
export interface Generation {
  /** Absent where the answer alone fixes the clue cells. */
  readonly layout?: Layout;
  readonly hiding: Hiding;
  /** Fills a white canvas with a legal answer that leaves its sites white. False if it fails. */
  draw(canvas: Canvas, random: Random): boolean;
  /**
   * After the cells in `flipped` have changed colour, flips others, never a site, until the answer
   * is legal again, and adds them to the list. False if it fails.
   */
  mend(canvas: Canvas, flipped: number[], random: Random): boolean;
  /** Every clue in full, one entry a cell. */
  readClues(canvas: Canvas): (Clue | null)[];
  /** How dull a board looks, in units of one cell left unsolved. */
  dullness(puzzle: Puzzle, answer: Marks): number;
  /** A quick proof that there is a second answer. False proves nothing. */
  isPlainlyAmbiguous?(puzzle: Puzzle, answer: Marks): boolean;
}

/** Every clue that an answer could show, one entry a cell. */
export function possibleClues(
  generation: Generation,
  { width, height }: Size,
  answer: Marks,
): (Clue | null)[] {
  const sites = answer.map((mark) => Number(mark === WHITE));
  return generation.readClues({ width, height, answer, sites });
}
