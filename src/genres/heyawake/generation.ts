import { cellCount, neighbours } from '../../board/geometry.js';
import { OPEN, opposite, SHADED, WHITE, type Marks } from '../../board/marks.js';
import { placedClues, withClue, type Clue, type Puzzle } from '../../board/puzzle.js';
import { bordersWhere, roomsOf } from '../../layers/rooms/rooms.js';
import { shadeAllPossible } from '../common/generating/lone-shading.js';
import { covering, relaid, type Piece, type Shape } from '../common/generating/pieces.js';
import { near } from '../common/generating/shading.js';
import {
  generation,
  type Candidate,
  type Cut,
  type MoveContext,
  type Moves,
} from '../generation.js';

/** A room's sides are drawn from these, and cut short where they do not fit. */
const SIDE_LENGTHS = [1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5];
const LARGEST_ROOM = 16;
/** The share of rooms with a number when what-ifs are allowed, and when they are not. */
const NUMBERED = { sparse: 0.55, dense: 0.62 };
const [RELAY_SHARE, RENUMBER_SHARE] = [0.4, 0.2];

function rectangles({ width, random }: MoveContext): Shape {
  return (start, free) => {
    const [across, down] = [random.pick(SIDE_LENGTHS), random.pick(SIDE_LENGTHS)];
    if (across * down > LARGEST_ROOM || across * down === 1) return undefined;
    const top = [start];
    for (let next = start + 1; top.length < across && next % width > 0 && free.has(next); next++) {
      top.push(next);
    }
    const cells = [...top];
    for (let row = 1; row < down && top.every((cell) => free.has(cell + row * width)); row++) {
      cells.push(...top.map((cell) => cell + row * width));
    }
    return cells;
  };
}

class RoomMoves implements Moves {
  private readonly context: MoveContext;
  private readonly shape: Shape;
  private readonly numberedShare: number;
  private readonly unnumbered: readonly null[];

  constructor(context: MoveContext) {
    this.context = context;
    this.shape = rectangles(context);
    this.numberedShare = NUMBERED.dense + (NUMBERED.sparse - NUMBERED.dense) * context.sparseness;
    this.unnumbered = new Array<null>(cellCount(context)).fill(null);
  }

  start(): Candidate | undefined {
    const { context, unnumbered } = this;
    const { random, fixed } = context;
    const cells = [...unnumbered.keys()];
    const borders = fixed.kept.borders ?? this.bordersOf(covering(context, cells, this.shape));
    const guess = new Uint8Array(cells.length).fill(WHITE);
    shadeAllPossible(context, guess, cells);
    // Rooms that may still move need not suit a painted answer yet.
    const answer =
      context.answerTo({ ...fixed.kept, borders }, fixed.painted, guess) ??
      context.answerTo({ ...fixed.kept, borders, clues: unnumbered }, undefined, guess);
    if (!answer) return undefined;
    shadeAllPossible(context, answer, cells);
    return this.read(borders, answer, () => random.chance(this.numberedShare));
  }

  vary(candidate: Candidate, focus: number): Candidate | undefined {
    const { context } = this;
    const { random, fixed } = context;
    const draw = random.fraction();
    if (draw < RELAY_SHARE && !fixed.kept.borders) return this.moveBorders(candidate, focus);
    if (draw > 1 - RENUMBER_SHARE) return this.moveNumber(candidate, focus);
    const { puzzle, answer } = candidate;
    const cell = random.chance(0.5) ? focus : near(context, focus, random);
    if (fixed.painted[cell] === answer[cell]) return undefined;
    const mended = this.mended(puzzle.borders, answer, [cell], cell);
    return mended && this.read(puzzle.borders, mended, this.numberedIn(puzzle));
  }

  reinforce({ puzzle, answer }: Candidate, focus: number): Candidate | undefined {
    const isNumbered = this.numberedIn(puzzle);
    const chosen = this.roomAt(puzzle, focus);
    if (isNumbered(chosen)) return undefined;
    return this.read(puzzle.borders, answer, (room) => room === chosen || isNumbered(room));
  }

  cuts({ puzzle }: Candidate): Cut[] {
    const { random, fixed } = this.context;
    return random
      .shuffled(placedClues(puzzle).filter(({ cell }) => !fixed.kept.clues[cell]))
      .map(({ cell }) => (now) => ({ ...now, puzzle: withClue(now.puzzle, cell, null) }));
  }

  private moveBorders({ puzzle, answer }: Candidate, focus: number): Candidate | undefined {
    const { context } = this;
    const { random } = context;
    const rooms = roomsOf(puzzle).cells;
    const { stayed, lifted, laid } = relaid(context, rooms, focus, random.below(3), this.shape);
    if (laid.length > lifted.length + 2) return undefined;
    const borders = this.bordersOf([...stayed, ...laid]);
    const mended = this.mended(borders, answer, laid.flat());
    if (!mended) return undefined;
    const isNumbered = this.numberedIn(puzzle);
    const numbers = lifted.filter(isNumbered).length;
    const chosen = [...stayed.filter(isNumbered), ...random.shuffled(laid).slice(0, numbers)];
    const cells = new Set(chosen.map(([cell]) => cell));
    return this.read(borders, mended, (room) => room.some((cell) => cells.has(cell)));
  }

  /** Numbers the room at `focus`, and takes the number from another. */
  private moveNumber({ puzzle, answer }: Candidate, focus: number): Candidate | undefined {
    const isNumbered = this.numberedIn(puzzle);
    const to = this.roomAt(puzzle, focus);
    const from = this.context.random.pick(roomsOf(puzzle).cells);
    if (isNumbered(to) || !isNumbered(from)) return undefined;
    return this.read(puzzle.borders, answer, (it) => it === to || (it !== from && isNumbered(it)));
  }

  /** An answer for these rooms that is `answer` away from `cells`, with `flipped` changed. */
  private mended(
    borders: Puzzle['borders'],
    answer: Marks,
    cells: readonly number[],
    flipped?: number,
  ): Marks | undefined {
    const { context, unnumbered } = this;
    const { kept, painted } = context.fixed;
    const widened = (some: Iterable<number>): Set<number> =>
      new Set([...some].flatMap((cell) => [cell, ...neighbours(context, cell)]));
    const patch = widened(flipped === undefined ? cells : widened(cells));
    const from = answer.slice();
    for (const cell of patch) if (painted[cell] !== answer[cell]) from[cell] = OPEN;
    if (flipped !== undefined) from[flipped] = opposite(answer[flipped]);
    const mended = context.answerTo({ ...kept, borders, clues: unnumbered }, from, answer);
    patch.delete(flipped ?? -1);
    if (mended) shadeAllPossible(context, mended, patch);
    return mended;
  }

  /** Counts the answer's shaded cells in the rooms that are to have a number. */
  private read(
    borders: Puzzle['borders'],
    answer: Marks,
    isNumbered: (room: Piece) => boolean,
  ): Candidate {
    const { kept, allows } = this.context.fixed;
    const clues: (Clue | null)[] = [...this.unnumbered];
    const puzzle = { ...kept, borders, clues };
    for (const room of roomsOf(puzzle).cells) {
      const written = room.find((cell) => kept.clues[cell]);
      const clue = [room.filter((cell) => answer[cell] === SHADED).length];
      if (written !== undefined) clues[written] = kept.clues[written]?.[0] === '?' ? ['?'] : clue;
      else if (isNumbered(room) && allows(clue)) clues[room[0]] = clue;
    }
    return { puzzle, answer };
  }

  private numberedIn({ clues }: Puzzle): (room: Piece) => boolean {
    return (room) => room.some((cell) => clues[cell]);
  }

  private roomAt(puzzle: Puzzle, cell: number): Piece {
    const { cells, roomOf } = roomsOf(puzzle);
    return cells[roomOf[cell]];
  }

  private bordersOf(rooms: readonly Piece[]): number[] {
    const roomOf = new Int32Array(this.unnumbered.length);
    rooms.forEach((room, index) => room.forEach((cell) => (roomOf[cell] = index)));
    return bordersWhere(this.context, (one, other) => roomOf[one] !== roomOf[other]);
  }
}

/** Setters use few rooms of one cell, and seldom number one. */
function dullness(puzzle: Puzzle): number {
  let total = 0;
  for (const { length, 0: first } of roomsOf(puzzle).cells) {
    if (length === 1) total += puzzle.clues[first] ? 4 : 2;
    if (length === 2) total += 0.5;
  }
  return total;
}

export const heyawakeGeneration = generation({
  grants: ['symmetry', 'keep', 'clues', 'answer'],
  moves: (context) => new RoomMoves(context),
  dullness,
});
