import { ShadewrightError } from '../board/errors.js';
import type { Puzzle } from '../board/puzzle.js';
import { scoresFor } from './grades.js';
import { say } from './messages.js';
import { assertRequest } from './refusals.js';
import { describeRequest, type Request } from './request.js';

/** After this many repeats in a row, the size is taken to have no more puzzles of the grade. */
const MOST_REPEATS = 200;
/** How far a puzzle of a rising run may be from its place on the slope: in score, or in strides. */
const LEEWAY = { score: 0.08, strides: 0.25 };

/**
 * A number of different puzzles of one seed. A repeat, which only tiny boards produce, is left out
 * and its index skipped, so that puzzle K never depends on the puzzles before it.
 */
export class Run {
  private readonly first: Request;
  private readonly count: number;
  private readonly seen = new Set<string>();
  private repeats = 0;

  constructor(first: Request, count: number) {
    assertRequest(first);
    this.first = first;
    this.count = count;
  }

  get made(): number {
    return this.seen.size;
  }

  get isComplete(): boolean {
    return this.made >= this.count;
  }

  /** One request after another, until the run is complete. They may be drawn ahead of time. */
  *requests(): Generator<Request> {
    const { index = 0 } = this.first;
    for (let place = 0; !this.isComplete; place++) {
      yield { ...this.first, index: index + place, score: this.scoreAt(place) };
    }
  }

  /** The lowest score that a puzzle still to come can have. Infinity where order does not matter. */
  get lowestToCome(): number {
    return (!this.isComplete && this.scoreAt(this.made)?.min) || Infinity;
  }

  /** The stretch of the range of scores that falls to one puzzle of the run. */
  private scoreAt(place: number): Request['score'] {
    if (!this.first.score || this.count === 1) return this.first.score;
    const { min, max } = scoresFor(this.first, this.first.score);
    const stride = (max - min) / (this.count - 1);
    const aim = min + stride * Math.min(place, this.count - 1);
    const leeway = Math.max(LEEWAY.score, LEEWAY.strides * stride);
    return { min: Math.max(min, aim - leeway), max: Math.min(max, aim + leeway), aim };
  }

  /** Takes the puzzles in the order of their requests. False for a repeat. */
  admit(puzzle: Puzzle): boolean {
    const before = this.made;
    this.seen.add(JSON.stringify(puzzle));
    this.repeats = this.made > before ? 0 : this.repeats + 1;
    if (this.repeats <= MOST_REPEATS) return this.repeats === 0;
    throw new ShadewrightError('out-of-budget', say.tooFew(this.made, describeRequest(this.first)));
  }
}

/** Holds back the puzzles of a rising run until none to come can score lower. */
export class RisingOrder<Made extends { readonly score: number }> {
  private readonly held: Made[] = [];

  add(made: Made): void {
    this.held.push(made);
    this.held.sort((a, b) => a.score - b.score);
  }

  /** Gives up those that score no more than `bound`, lowest first. */
  release(bound = Infinity): Made[] {
    return this.held.splice(0, this.held.filter(({ score }) => score <= bound).length);
  }
}
