import { OFF_BOARD, type Size } from '../../board/geometry.js';
import { cellsMarked, OPEN, SHADED, WHITE, type Marks } from '../../board/marks.js';
import { Random } from '../../board/random.js';
import type { Engine } from '../../engine/engine.js';
import { frameOf, type Frame } from '../../engine/frame.js';
import type { Circles } from './circle-rule.js';
import { Tally } from './tally.js';

/** A move that adds this much to the cost is kept about one time in three. */
const TEMPERATURE = 0.5;
const MOVES_A_CELL = 500;
/** How many cells may be drawn in search of one on the edge of a block. */
const EDGE_TRIES = 6;
/** How often a move also flips a cell nearby the other way, which shifts a wall without a gap. */
const SWAP_CHANCE = 0.8;
/** After so many moves a cell, each circle's pull fades, and grows if the circle is still wrong. */
const PULL_PERIOD = 4;
const PULL_KEPT = 0.95;
const PULL_STEP = 0.8;

/**
 * Looks for an answer by flipping cells and keeping what brings the totals nearer. With few circles
 * and large numbers there are many answers, yet clause learning tries the shapes of one block for
 * ever. It proves nothing: the search checks whatever it finds.
 */
export class Annealing {
  private readonly engine: Engine;
  private readonly frame: Frame;
  private readonly random = new Random('annealing');
  private readonly tally: Tally;
  /**
   * By circle: an extra price on each cell of its total, negative if it has long been short. So it
   * comes to outbid its neighbours, where equal errors would leave the blocks as they are.
   */
  private readonly pulls: Float64Array;
  private moves = 0;

  constructor(engine: Engine, circles: Circles, size: Size) {
    this.engine = engine;
    this.frame = frameOf(size);
    this.tally = new Tally(circles, this.frame);
    this.pulls = new Float64Array(circles.cells.length);
  }

  /** Goes on from where it last stopped. */
  guess(work: number): Marks | undefined {
    const { random, tally } = this;
    const { marks, budget } = this.engine;
    const open = cellsMarked(marks, OPEN);
    tally.load(marks.map((mark, cell) => mark || tally.board[cell]));
    const deadline = budget.spent + work;
    let cost = this.cost();
    while (open.length > 0 && budget.spent < deadline && !budget.exhausted) {
      if (++this.moves % (MOVES_A_CELL * marks.length) === 0) cost = this.startAfresh();
      else if (this.moves % (PULL_PERIOD * marks.length) === 0) cost = this.adjustPulls();
      const cell = this.cellToFlip(open);
      const partner = random.chance(SWAP_CHANCE) ? this.partnerOf(cell) : OFF_BOARD;
      tally.flip(cell);
      if (partner !== OFF_BOARD) tally.flip(partner);
      const next = this.cost();
      if (tally.excesses.every((excess) => excess === 0)) return tally.board;
      if (next <= cost || random.chance(Math.exp((cost - next) / TEMPERATURE))) {
        cost = next;
        tally.keep();
      } else tally.undo();
    }
    return undefined;
  }

  /** Growing from nothing finds separate blocks, and carving from a full board shared ones. */
  private startAfresh(): number {
    const density = this.random.pick([0, 0.5, 0.7, 1]);
    const draw = (): number => (this.random.chance(density) ? SHADED : WHITE);
    this.tally.load(this.engine.marks.map((mark) => mark || draw()));
    this.pulls.fill(0);
    return this.cost();
  }

  private adjustPulls(): number {
    const { pulls } = this;
    const { excesses } = this.tally;
    this.cost();
    for (let index = 0; index < pulls.length; index++) {
      pulls[index] = PULL_KEPT * pulls[index] + PULL_STEP * Math.sign(excesses[index]);
    }
    return this.cost();
  }

  /** By preference a cell where a block can grow, shrink or begin. */
  private cellToFlip(open: readonly number[]): number {
    const { board } = this.tally;
    const { sides } = this.frame;
    for (let tries = 1; ; tries++) {
      const cell = open[Math.floor(this.random.fraction() * open.length)];
      if (tries === EDGE_TRIES) return cell;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const beside = sides[side];
        if (beside === OFF_BOARD) continue;
        if (board[beside] !== board[cell] || this.engine.marks[beside] === WHITE) return cell;
      }
    }
  }

  /** A random cell of the ring around `cell`, if it may be flipped and has the other colour. */
  private partnerOf(cell: number): number {
    const { spotOf, cellOf, ring } = this.frame;
    const other = cellOf[spotOf[cell] + ring[Math.floor(this.random.fraction() * ring.length)]];
    const isFree = other !== OFF_BOARD && this.engine.marks[other] === OPEN;
    return isFree && this.tally.board[other] !== this.tally.board[cell] ? other : OFF_BOARD;
  }

  /**
   * How far the totals are from their numbers, added up with their pulls. A large error counts for
   * more than its size, or one circle would be given up to please the rest.
   */
  private cost(): number {
    const { excesses } = this.tally;
    this.engine.budget.spent += this.tally.addUp();
    let cost = 0;
    for (let index = 0; index < excesses.length; index++) {
      const error = Math.abs(excesses[index]);
      cost += error * Math.sqrt(error) + this.pulls[index] * excesses[index];
    }
    return cost;
  }
}
