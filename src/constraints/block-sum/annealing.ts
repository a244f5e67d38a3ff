import { OFF_BOARD, type Size } from '../../board/geometry.js';
import { cellsMarked, filledWith, OPEN, SHADED, WHITE, type Marks } from '../../board/marks.js';
import { Random } from '../../board/random.js';
import type { Engine } from '../../engine/engine.js';
import { frameOf, type Frame } from '../../engine/frame.js';
import type { Circles } from './circle-rule.js';
import { Tally } from './tally.js';

/** A move that adds this many cells of error is kept about one time in three. */
const TEMPERATURE = 0.4;
const MOVES_A_CELL = 300;
/** How often a move also flips a cell nearby the other way, which shifts a wall without a gap. */
const SWAP_CHANCE = 0.7;
/** After so many moves a cell, each circle's pull fades, and grows if the circle is still wrong. */
const PULL_PERIOD = 3;
const PULL_KEPT = 0.8;
const PULL_STEP = 0.3;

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
  private board: Marks;
  private moves = 0;

  constructor(engine: Engine, circles: Circles, size: Size) {
    this.engine = engine;
    this.frame = frameOf(size);
    this.tally = new Tally(circles);
    this.pulls = new Float64Array(circles.cells.length);
    this.board = filledWith(engine.marks, WHITE);
  }

  /** Goes on from where it last stopped. */
  guess(work: number): Marks | undefined {
    const { random } = this;
    const { marks, budget } = this.engine;
    const open = cellsMarked(marks, OPEN);
    const board = (this.board = marks.map((mark, cell) => mark || this.board[cell]));
    const deadline = budget.spent + work;
    let cost = this.cost();
    while (open.length > 0 && budget.spent < deadline && !budget.exhausted) {
      if (++this.moves % (MOVES_A_CELL * marks.length) === 0) cost = this.startAfresh(open);
      else if (this.moves % (PULL_PERIOD * marks.length) === 0) cost = this.adjustPulls();
      const cell = open[Math.floor(random.fraction() * open.length)];
      const partner = random.chance(SWAP_CHANCE) ? this.partnerOf(cell) : OFF_BOARD;
      this.flip(cell, partner);
      const next = this.cost();
      if (this.tally.excesses.every((excess) => excess === 0)) return board;
      if (next <= cost || random.chance(Math.exp((cost - next) / TEMPERATURE))) cost = next;
      else this.flip(cell, partner);
    }
    return undefined;
  }

  /** Growing from nothing finds separate blocks, and carving from a full board shared ones. */
  private startAfresh(open: readonly number[]): number {
    const density = this.random.pick([0, 0.5, 0.7, 1]);
    for (const cell of open) this.board[cell] = this.random.chance(density) ? SHADED : WHITE;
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

  /** A random cell of the ring around `cell`, if it may be flipped and has the other colour. */
  private partnerOf(cell: number): number {
    const { spotOf, cellOf, ring } = this.frame;
    const other = cellOf[spotOf[cell] + ring[Math.floor(this.random.fraction() * ring.length)]];
    const isFree = other !== OFF_BOARD && this.engine.marks[other] === OPEN;
    return isFree && this.board[other] !== this.board[cell] ? other : OFF_BOARD;
  }

  private flip(cell: number, partner: number): void {
    this.board[cell] ^= SHADED | WHITE;
    if (partner !== OFF_BOARD) this.board[partner] ^= SHADED | WHITE;
  }

  /** How far the totals are from their numbers, added up with their pulls. */
  private cost(): number {
    const { excesses } = this.tally;
    this.engine.budget.spent += this.tally.take(this.board);
    let cost = 0;
    for (let index = 0; index < excesses.length; index++) {
      cost += Math.abs(excesses[index]) + this.pulls[index] * excesses[index];
    }
    return cost;
  }
}
