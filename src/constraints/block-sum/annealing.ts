import { OFF_BOARD } from '../../board/geometry.js';
import { cellsMarked, filledWith, OPEN, SHADED, WHITE, type Marks } from '../../board/marks.js';
import { Random } from '../../board/random.js';
import type { Engine } from '../../engine/engine.js';
import { ints } from '../../engine/int-arrays.js';
import type { Circles } from './circle-rule.js';

/** Each run cools from this temperature, in cells of error, over so many flips a cell. */
const WARMEST = 2.5;
const COLDEST = 0.2;
const FLIPS_A_CELL = 60;
/** Measuring this many cells takes as long as the search takes over one unit of work. */
const CELLS_A_UNIT = 25;

/**
 * Looks for an answer by flipping cells and keeping what brings the totals nearer. With few circles
 * and large numbers there are many answers, yet clause learning tries the shapes of one block for
 * ever. It proves nothing: the search checks whatever it finds.
 */
export class Annealing {
  private readonly engine: Engine;
  private readonly circles: Circles;
  private readonly random = new Random('annealing');
  private readonly blockOf: Int32Array;
  private readonly sizes: Int32Array;
  /** By block: the last circle that counted it, from 1. */
  private readonly countedBy: Int32Array;
  private readonly queue: Int32Array;
  private board: Marks;
  private flips = 0;

  constructor(engine: Engine, circles: Circles) {
    const cells = engine.marks.length;
    this.engine = engine;
    this.circles = circles;
    this.blockOf = ints(cells);
    this.sizes = ints(cells + 1);
    this.countedBy = ints(cells + 1);
    this.queue = ints(cells);
    this.board = filledWith(engine.marks, WHITE);
  }

  /** Goes on from where it last stopped. */
  guess(work: number): Marks | undefined {
    const { random } = this;
    const { marks, budget } = this.engine;
    const open = cellsMarked(marks, OPEN);
    const board = (this.board = marks.map((mark, cell) => mark || this.board[cell]));
    const [deadline, run] = [budget.spent + work, FLIPS_A_CELL * marks.length];
    let error = this.error();
    while (open.length > 0 && budget.spent < deadline && !budget.exhausted) {
      const age = ++this.flips % run;
      if (age === 0) {
        // Growing from nothing finds separate blocks, and carving from a full board shared ones.
        const density = random.pick([0, 0.5, 0.7, 1]);
        for (const cell of open) board[cell] = random.chance(density) ? SHADED : WHITE;
        error = this.error();
      }
      const cell = open[Math.floor(random.fraction() * open.length)];
      board[cell] ^= SHADED | WHITE;
      const next = this.error();
      if (next === 0) return board;
      const temperature = WARMEST * (COLDEST / WARMEST) ** (age / run);
      if (random.chance(Math.exp((error - next) / temperature))) error = next;
      else board[cell] ^= SHADED | WHITE;
    }
    return undefined;
  }

  /** How far the totals are from their numbers, added up. */
  private error(): number {
    const { board, blockOf, sizes, countedBy } = this;
    const { cells, totals, sides } = this.circles;
    let [error, blocks] = [0, 0];
    blockOf.fill(0);
    for (let index = 0; index < cells.length; index++) {
      let sum = 0;
      for (let side = 4 * cells[index]; side < 4 * cells[index] + 4; side++) {
        const root = sides[side];
        if (root === OFF_BOARD || board[root] !== SHADED) continue;
        if (blockOf[root] === 0) this.measure(root, ++blocks);
        if (countedBy[blockOf[root]] !== index + 1) sum += sizes[blockOf[root]];
        countedBy[blockOf[root]] = index + 1;
      }
      error += Math.abs(sum - totals[index]);
    }
    this.engine.budget.spent += Math.ceil(board.length / CELLS_A_UNIT);
    return error;
  }

  private measure(root: number, block: number): void {
    const { board, blockOf, queue } = this;
    const { sides } = this.circles;
    let size = 1;
    queue[0] = root;
    blockOf[root] = block;
    for (let next = 0; next < size; next++) {
      for (let side = 4 * queue[next]; side < 4 * queue[next] + 4; side++) {
        const cell = sides[side];
        if (cell === OFF_BOARD || board[cell] !== SHADED || blockOf[cell] !== 0) continue;
        blockOf[cell] = block;
        queue[size++] = cell;
      }
    }
    this.sizes[block] = size;
    this.countedBy[block] = 0;
  }
}
