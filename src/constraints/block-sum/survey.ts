import { OFF_BOARD } from '../../board/geometry.js';
import { OPEN, SHADED } from '../../board/marks.js';
import { frameOf } from '../../engine/frame.js';
import { ints } from '../../engine/int-arrays.js';
import type { Scene } from '../../parts/teaching.js';
import { totalAt } from './circles.js';

/** A numbered circle that can still grow. */
export interface Circle {
  readonly cell: number;
  readonly total: number;
  readonly attached: readonly number[];
  readonly exits: readonly number[];
}

/** The unfinished circles of a board, for the techniques that compare them. */
export class Survey {
  readonly scene: Scene;
  readonly circles: Circle[] = [];
  /** By cell: the circles that it counts for, or would if it were shaded. */
  readonly owners: (Circle[] | undefined)[];
  private readonly sides: Int32Array;
  private readonly visited: Int32Array;
  private walk = 0;

  constructor(scene: Scene) {
    const { puzzle, marks } = scene;
    this.scene = scene;
    this.sides = frameOf(puzzle).sides;
    this.owners = new Array<Circle[] | undefined>(marks.length);
    this.visited = ints(marks.length);
    for (let cell = 0; cell < marks.length; cell++) {
      if (!puzzle.clues[cell] || !(totalAt(scene, cell) > 0)) continue;
      const circle = this.circleAt(cell);
      if (circle.attached.length >= circle.total) continue;
      this.circles.push(circle);
      for (const owned of [...circle.attached, ...circle.exits]) {
        (this.owners[owned] ??= []).push(circle);
      }
    }
  }

  /** A circle as it stands, or as it would with one more cell `shaded`. */
  circleAt(cell: number, shaded = OFF_BOARD): Circle {
    const { marks } = this.scene;
    const exits = new Set<number>();
    const attached = this.spread([cell], (next) => {
      if (marks[next] === OPEN && next !== shaded) exits.add(next);
      return marks[next] === SHADED || next === shaded;
    });
    return { cell, total: totalAt(this.scene, cell), attached, exits: [...exits] };
  }

  /** Up to `most` cells that are joined to `from` through cells that it `admits`, nearest first. */
  spread(
    from: readonly number[],
    admits: (cell: number, beside: number) => boolean,
    most = Infinity,
  ): number[] {
    const { visited, sides } = this;
    const walk = ++this.walk;
    const queue = [...from];
    const end = from.length + most;
    for (const cell of from) visited[cell] = walk;
    for (let next = 0; next < queue.length && queue.length < end; next++) {
      for (let side = 4 * queue[next]; side < 4 * queue[next] + 4 && queue.length < end; side++) {
        const cell = sides[side];
        if (cell === OFF_BOARD || visited[cell] === walk || !admits(cell, queue[next])) continue;
        visited[cell] = walk;
        queue.push(cell);
      }
    }
    return queue.slice(from.length);
  }
}

const surveys = new WeakMap<Scene, Survey>();

export function surveyOf(scene: Scene): Survey {
  let survey = surveys.get(scene);
  if (!survey) surveys.set(scene, (survey = new Survey(scene)));
  return survey;
}
