import { OFF_BOARD } from '../../board/geometry.js';
import { OPEN, SHADED, WHITE } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { NO_CELL } from '../../engine/cause.js';
import { frameOf } from '../../engine/frame.js';
import { ints } from '../../engine/int-arrays.js';
import type { Trail } from '../../engine/trail.js';

/** The size that a `?` allows. */
export const ANY_SIZE = 1 << 24;
export const NO_NUMBER = -1;
/** In place of an island: there are two. */
export const SHARED = -2;

/** Moving further than this along the trail, it is quicker to forget every piece. */
const LONGEST_WALK = 48;

/**
 * The groups of white cells, as they stood at some point of the trail. One with a clue is an
 * island, and one without is loose. A piece is known by one of its cells, and found on demand.
 */
export class Pieces {
  readonly sides: Int32Array;
  /** By cell: its clue's size, or `NO_NUMBER`. */
  readonly numbers: Int32Array;
  readonly clues: number[] = [];
  /** By cell: the next of its piece, or `NO_CELL`. A piece's list starts at the piece. */
  readonly next: Int32Array;
  // By piece.
  readonly size: Int32Array;
  /** Its clue's cell, `NO_CELL` or `SHARED`. */
  readonly clue: Int32Array;
  horizon = 0;
  /** Cells visited since the budget was last charged. */
  work = 0;

  private readonly trail: Trail;
  /** The board that is shown, after one entry for all that lies beyond the edge. */
  private readonly shown: Int32Array;
  /** Likewise: how many white cells are beside each. */
  private readonly whitesBeside: Int32Array;
  private readonly pieceOf: Int32Array;
  private readonly foundIn: Int32Array;
  private era = 1;
  private readonly met: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;
  private round = 0;

  constructor(trail: Trail, puzzle: Puzzle) {
    const { length } = trail.marks;
    this.trail = trail;
    this.sides = frameOf(puzzle).sides;
    this.numbers = ints(length).fill(NO_NUMBER);
    for (let cell = 0; cell < length; cell++) {
      const clue = puzzle.clues[cell];
      if (!clue) continue;
      this.numbers[cell] = clue[0] === '?' ? ANY_SIZE : clue[0];
      this.clues.push(cell);
    }
    this.shown = ints(length + 1);
    this.shown[OFF_BOARD + 1] = SHADED;
    this.whitesBeside = ints(length + 1);
    this.next = ints(length);
    this.size = ints(length);
    this.clue = ints(length);
    this.pieceOf = ints(length);
    this.foundIn = ints(length);
    this.met = ints(length);
    this.cameFrom = ints(length);
    this.queue = ints(length);
  }

  /** Shows the board as it was when the trail was `horizon` long. */
  look(horizon: number): void {
    if (horizon === this.horizon) return;
    const { sides, shown, whitesBeside } = this;
    const { cells, marks } = this.trail;
    const change = horizon > this.horizon ? 1 : -1;
    const from = Math.min(horizon, this.horizon);
    const to = Math.max(horizon, this.horizon);
    const isFar = to - from > LONGEST_WALK;
    this.horizon = horizon;
    if (isFar) this.era++;
    for (let position = from; position < to; position++) {
      const cell = cells[position];
      shown[cell + 1] = change > 0 ? marks[cell] : OPEN;
      if (marks[cell] !== WHITE) continue;
      if (!isFar) this.forget(cell);
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        whitesBeside[sides[side] + 1] += change;
        if (!isFar) this.forget(sides[side]);
      }
    }
  }

  /** Beyond the edge counts as shaded. */
  mark(cell: number): number {
    return this.shown[cell + 1];
  }

  /** Whether a cell has more than one white neighbour. */
  isGap(cell: number): boolean {
    return this.whitesBeside[cell + 1] > 1;
  }

  /** The piece of a white cell. */
  at(cell: number): number {
    return this.foundIn[cell] === this.era ? this.pieceOf[cell] : this.find(cell);
  }

  /** How many cells an island still needs. */
  spare(island: number): number {
    const number = this.numbers[this.clue[island]];
    return number === ANY_SIZE ? number : number - this.size[island];
  }

  /** The island beside a cell, which alone could take it: a piece, `NO_CELL` or `SHARED`. */
  claimant(cell: number): number {
    return this.whitesBeside[cell + 1] === 0 ? NO_CELL : this.islandBeside(cell);
  }

  private islandBeside(cell: number): number {
    let island = NO_CELL;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const other = this.sides[side];
      if (this.mark(other) !== WHITE) continue;
      const piece = this.at(other);
      if (this.clue[piece] === NO_CELL || piece === island) continue;
      if (island !== NO_CELL || this.clue[piece] === SHARED) return SHARED;
      island = piece;
    }
    return island;
  }

  /** The piece on one side of a cell, unless it is on an earlier side too. */
  newPieceOn(side: number): number {
    const { sides } = this;
    if (this.mark(sides[side]) !== WHITE) return NO_CELL;
    const piece = this.at(sides[side]);
    for (let earlier = side & ~3; earlier < side; earlier++) {
      const other = sides[earlier];
      if (this.mark(other) === WHITE && this.at(other) === piece) return NO_CELL;
    }
    return piece;
  }

  /** Puts the open cells beside a piece at the start of `into`, and counts them. */
  exitsOf(piece: number, into: Int32Array): number {
    const { sides, met } = this;
    const round = ++this.round;
    let count = 0;
    for (let cell = piece; cell !== NO_CELL; cell = this.next[cell]) {
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const other = sides[side];
        if (this.mark(other) !== OPEN || met[other] === round) continue;
        met[other] = round;
        into[count++] = other;
      }
    }
    this.work += this.size[piece];
    return count;
  }

  citeCells(piece: number, into: number[]): void {
    for (let cell = piece; cell !== NO_CELL; cell = this.next[cell]) into.push(cell);
  }

  citeShore(piece: number, into: number[]): void {
    for (let cell = piece; cell !== NO_CELL; cell = this.next[cell]) {
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const other = this.sides[side];
        if (other !== OFF_BOARD && this.mark(other) === SHADED) into.push(other);
      }
    }
  }

  /**
   * Cites the shortest white path from beside `start` to a clue other than `start` and `except`, and
   * returns that clue. More of its island is added if the path has fewer than `least` cells.
   */
  citeTie(start: number, except: number, least: number, into: number[]): number {
    const { sides, met, cameFrom, queue, numbers } = this;
    const round = ++this.round;
    const skipped = except === NO_CELL ? NO_CELL : this.at(except);
    let clue = NO_CELL;
    let end = 1;
    queue[0] = start;
    met[start] = round;
    for (let front = 0; front < end && (clue === NO_CELL || end <= least); front++) {
      const cell = queue[front];
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const other = sides[side];
        if (this.mark(other) !== WHITE || met[other] === round) continue;
        const piece = this.at(other);
        if (this.clue[piece] === NO_CELL) continue;
        if (piece === skipped && this.clue[piece] !== SHARED) continue;
        met[other] = round;
        cameFrom[other] = cell;
        queue[end++] = other;
        if (clue === NO_CELL && numbers[other] !== NO_NUMBER && other !== except) clue = other;
      }
    }
    this.work += end;
    let cited = 0;
    for (let cell = clue; cell !== start; cell = cameFrom[cell], cited++) {
      into.push(cell);
      met[cell] = 0;
    }
    for (let at = 1; cited < least; at++) {
      if (met[queue[at]] !== round) continue;
      into.push(queue[at]);
      cited++;
    }
    return clue;
  }

  private forget(cell: number): void {
    const { foundIn } = this;
    if (cell === OFF_BOARD || foundIn[cell] !== this.era) return;
    for (let at = this.pieceOf[cell]; at !== NO_CELL; at = this.next[at]) foundIn[at] = 0;
  }

  private find(piece: number): number {
    const { sides, next, foundIn, pieceOf, era } = this;
    let last = piece;
    let size = 0;
    let clue = NO_CELL;
    next[piece] = NO_CELL;
    foundIn[piece] = era;
    for (let cell = piece; cell !== NO_CELL; cell = next[cell]) {
      size++;
      pieceOf[cell] = piece;
      if (this.numbers[cell] !== NO_NUMBER) clue = clue === NO_CELL ? cell : SHARED;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const other = sides[side];
        if (this.mark(other) !== WHITE || foundIn[other] === era) continue;
        foundIn[other] = era;
        next[last] = other;
        next[other] = NO_CELL;
        last = other;
      }
    }
    this.size[piece] = size;
    this.clue[piece] = clue;
    this.work += size;
    return piece;
  }
}
