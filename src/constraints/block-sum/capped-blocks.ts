import { cellName, OFF_BOARD } from '../../board/geometry.js';
import { SHADED, WHITE } from '../../board/marks.js';
import { regions } from '../../board/regions.js';
import { frameOf } from '../../engine/frame.js';
import { ints } from '../../engine/int-arrays.js';
import { circleName, listed } from '../../parts/words.js';
import type { Account, Lookout, Scene, Sighting, Technique } from '../../parts/teaching.js';
import { attachedTo, bordering, exitsOf, totalAt } from './circles.js';
import { say } from './messages.js';

export const CAPPED_BLOCK: Technique = {
  id: 'capped-block',
  name: say.cappedBlockName,
};

/** How many circles may cap one total between them. */
const MOST_CAPS = 2;

/** A numbered circle that can still grow. */
interface Circle {
  readonly cell: number;
  readonly total: number;
  readonly attached: readonly number[];
  readonly exits: readonly number[];
}

/**
 * A block that touches a circle is no larger than that circle's number. So a large circle gets only
 * so much from the side of a small one, and may need a particular exit for the rest.
 */
class Caps {
  readonly circles: Circle[] = [];
  private readonly scene: Scene;
  private readonly sides: Int32Array;
  /** By cell: the circles that it would count for, if shaded. */
  private readonly owners: (Circle[] | undefined)[];
  /** The stretches of cells that are not white, and by cell, which one it lies in. */
  private readonly areas: number[][];
  private readonly areaOf: Int32Array;
  private readonly visited: Int32Array;
  private walk = 0;

  constructor(scene: Scene) {
    const { puzzle, marks } = scene;
    this.scene = scene;
    this.sides = frameOf(puzzle).sides;
    this.owners = new Array<Circle[] | undefined>(marks.length);
    this.visited = ints(marks.length);
    this.areaOf = ints(marks.length);
    this.areas = regions(puzzle, (cell) => marks[cell] !== WHITE);
    this.areas.forEach((area, index) => area.forEach((cell) => (this.areaOf[cell] = index)));
    for (let cell = 0; cell < marks.length; cell++) {
      const total = totalAt(scene, cell);
      if (!(total > 0)) continue;
      const attached = attachedTo(scene, cell);
      if (attached.length === total) continue;
      const circle = { cell, total, attached, exits: exitsOf(scene, cell, attached) };
      this.circles.push(circle);
      for (const owned of [...attached, ...circle.exits]) (this.owners[owned] ??= []).push(circle);
    }
  }

  /** At most `most` circles whose caps, with `caps`, keep `large` short if `exit` is white. */
  find(
    large: Circle,
    exit: number,
    most: number,
    caps: readonly Circle[] = [],
  ): readonly Circle[] | undefined {
    const needed = large.total - this.allowance(large, caps);
    if (needed <= 0) return undefined;
    const clear = this.clearOf(large, exit, caps, needed);
    if (clear.length < needed) return caps;
    if (caps.length === most) return undefined;
    for (const cap of new Set(clear.flatMap((cell) => this.owners[cell] ?? []))) {
      const found = cap !== large && this.find(large, exit, most, [...caps, cap]);
      if (found) return found;
    }
    return undefined;
  }

  tell(large: Circle, exit: number, caps: readonly Circle[]): Account {
    const { scene } = this;
    const { puzzle } = scene;
    const clear = this.clearOf(large, exit, caps, Infinity);
    const allowance = this.allowance(large, caps);
    const apart = caps.flatMap((cap) => this.outOfReach(large, cap));
    const [name, at] = [circleName(puzzle, large.cell), cellName(puzzle, exit)];
    const small = listed(
      caps.map(({ cell }) => circleName(puzzle, cell)),
      'or',
    );
    const words = say.capped(small, name, allowance, apart.length, at, clear.length, large.total);
    const closed = [...new Set(apart.map((cell) => this.areas[this.areaOf[cell]]))].flat();
    const cites = [
      ...caps.flatMap(({ cell, attached }) => [cell, ...attached]),
      ...bordering(scene, [large.cell, ...clear, ...closed], WHITE),
      large.cell,
    ];
    return { words, cites, focus: [large.cell, ...caps.map(({ cell }) => cell)] };
  }

  /** The cells of `cap` that lie in an area which `large` does not border. */
  private outOfReach(large: Circle, cap: Circle): number[] {
    const { areaOf } = this;
    const borders = (area: number): boolean =>
      large.exits.some((cell) => areaOf[cell] === area) ||
      large.attached.some((cell) => areaOf[cell] === area);
    return cap.attached.filter((cell) => !borders(areaOf[cell]));
  }

  private allowance(large: Circle, caps: readonly Circle[]): number {
    return caps.reduce((sum, cap) => sum + cap.total - this.outOfReach(large, cap).length, 0);
  }

  /** Up to `most` cells that `large` reaches without `exit` and without counting for a cap. */
  private clearOf(large: Circle, exit: number, caps: readonly Circle[], most: number): number[] {
    const { visited, sides } = this;
    const { marks } = this.scene;
    const walk = ++this.walk;
    visited[exit] = walk;
    for (const { attached, exits } of caps) {
      for (const cell of attached) visited[cell] = walk;
      for (const cell of exits) visited[cell] = walk;
    }
    const reached: number[] = [];
    for (let from = large.cell, next = 0; reached.length < most; from = reached[next++]) {
      for (let side = 4 * from; side < 4 * from + 4 && reached.length < most; side++) {
        const cell = sides[side];
        if (cell === OFF_BOARD || visited[cell] === walk || marks[cell] === WHITE) continue;
        visited[cell] = walk;
        reached.push(cell);
      }
      if (next === reached.length) break;
    }
    return reached;
  }
}

export function* cappedBlocks(scene: Scene, { wanted }: Lookout): Iterable<Sighting> {
  const survey = new Caps(scene);
  for (const large of survey.circles) {
    for (const exit of large.exits) {
      const move = { cell: exit, colour: SHADED } as const;
      if (!wanted(move)) continue;
      const caps = survey.find(large, exit, 1) ?? survey.find(large, exit, MOST_CAPS);
      if (!caps) continue;
      const tell = (): Account => survey.tell(large, exit, caps);
      yield { technique: CAPPED_BLOCK, move, size: 2 * caps.length, tell };
    }
  }
}
