import { cellCount, type Size } from '../../board/geometry.js';
import { opposite, SHADED, WHITE, type Colour, type Marks } from '../../board/marks.js';
import type { Random } from '../../board/random.js';
import { frameOf } from '../../engine/frame.js';

/** Shadings in which one colour is connected and some colours never fill a 2×2 square. */
export interface ShadingRules {
  readonly connected: Colour;
  /** `SHADED`, `WHITE`, or the two joined by `|`. */
  readonly neverSolid: number;
}

/** Proposals for each cell of the board. */
const SWEEPS = 50;

/**
 * A Metropolis walk over legal shadings. Each step proposes to flip a cell or two touching cells,
 * and a proposal is as likely as its reverse. So the walk tends to the law of shading each cell
 * with chance `lean` and starting again until the result is legal.
 */
export function walkShadings(rules: ShadingRules, size: Size, random: Random, lean: number): Marks {
  const { spotOf, ring } = frameOf(size);
  const board = new FramedBoard(rules, size);
  const { spots } = board;
  const odds = lean / (1 - lean);
  const gain = { [SHADED]: odds, [WHITE]: 1 / odds } as Record<number, number>;
  const cells = cellCount(size);
  for (let step = 0; step < SWEEPS * cells; step++) {
    const draw = Math.floor(random.fraction() * cells * 16);
    const first = spotOf[draw >> 4];
    const second = draw & 8 ? first + ring[draw & 7] : first;
    if (spots[second] === FRAME) continue;
    board.flip(first, second);
    const weight = gain[spots[first]] * (second === first ? 1 : gain[spots[second]]);
    const kept =
      !board.isInSolidSquare(first) &&
      !board.isInSolidSquare(second) &&
      (weight >= 1 || random.chance(weight)) &&
      board.isConnected();
    if (!kept) board.flip(first, second);
  }
  return Uint8Array.from(spotOf, (spot) => spots[spot]);
}

const FRAME = 0;

class FramedBoard {
  readonly spots: Uint8Array;
  private readonly rules: ShadingRules;
  private readonly stride: number;
  private readonly ring: Int32Array;
  private readonly queue: Int32Array;
  /** How many cells have the connected colour. */
  private members = 0;

  /** Starts as a comb, which is legal at every size. */
  constructor(rules: ShadingRules, size: Size) {
    const { spotCount, spotOf, ring } = frameOf(size);
    this.ring = ring;
    this.rules = rules;
    this.stride = size.width + 2;
    this.spots = new Uint8Array(spotCount);
    this.queue = new Int32Array(spotCount);
    spotOf.forEach((spot, cell) => {
      const onComb = cell % size.width === 0 || Math.floor(cell / size.width) % 2 === 0;
      this.spots[spot] = onComb ? rules.connected : opposite(rules.connected);
      if (onComb) this.members++;
    });
  }

  /** Flips both spots, or the one if they are the same. */
  flip(first: number, second: number): void {
    this.spots[first] = opposite(this.spots[first]);
    this.members += this.spots[first] === this.rules.connected ? 1 : -1;
    if (second !== first) this.flip(second, second);
  }

  isInSolidSquare(spot: number): boolean {
    const { spots, stride } = this;
    const [above, below] = [spot - stride, spot + stride];
    const left = spots[spot - 1];
    const right = spots[spot + 1];
    const upper = spots[above] & ((left & spots[above - 1]) | (right & spots[above + 1]));
    const lower = spots[below] & ((left & spots[below - 1]) | (right & spots[below + 1]));
    return ((upper | lower) & spots[spot] & this.rules.neverSolid) !== 0;
  }

  isConnected(): boolean {
    const { spots, queue, ring, members } = this;
    const { connected } = this.rules;
    if (members === 0) return true;
    queue[0] = spots.indexOf(connected);
    spots[queue[0]] = FRAME;
    let reached = 1;
    for (let next = 0; next < reached; next++) {
      for (let side = 0; side < 8; side += 2) {
        const spot = queue[next] + ring[side];
        if (spots[spot] !== connected) continue;
        spots[spot] = FRAME;
        queue[reached++] = spot;
      }
    }
    for (let at = 0; at < reached; at++) spots[queue[at]] = connected;
    return reached === members;
  }
}
