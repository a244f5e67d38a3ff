// "One of these cells is shaded", for any rule that can say so: a cell that each of them would make
// white is white.
import { cellName, neighbours } from '../../board/geometry.js';
import { OPEN, SHADED, WHITE, type Move } from '../../board/marks.js';
import type { Deduction } from '../../engine/cause.js';
import type { Parting } from '../../engine/connectivity/connectivity.js';
import type { Account, Lookout, Scene, Sighting, Technique } from '../../parts/teaching.js';
import { cellList, colourWord, sentences } from '../../parts/words.js';
import { chainClash } from '../connected/techniques.js';
import { say } from './messages.js';

const shading = (cell: number): Move => ({ cell, colour: SHADED });

/** Which cells could not be shaded together with a given one, since they would touch it or cut. */
export class Fallout {
  private readonly scene: Scene;
  private readonly lookout: Lookout;
  private readonly bridges = new Map<number, readonly Deduction[]>();

  constructor(scene: Scene, lookout: Lookout) {
    this.scene = scene;
    this.lookout = lookout;
  }

  /** How shading both cells would part the white ones, to follow "that would". */
  cutWith(cell: number, other: number): Account | undefined {
    const bridge = this.bridgesAfter(cell).find((deduction) => deduction.cell === other);
    if (!bridge) return undefined;
    const names = { colour: colourWord, group: colourWord };
    const { words } = chainClash(this.scene, bridge as Deduction<Parting>, names);
    return { words, cites: bridge.because.filter((at) => this.scene.marks[at] !== OPEN) };
  }

  /** The cells that are white whichever of `cells` is shaded. `premise` says why one is. */
  *ofAny(
    technique: Technique,
    cells: readonly number[],
    premise: () => Account,
  ): Iterable<Sighting> {
    const { puzzle } = this.scene;
    const touches = (one: number, other: number): boolean =>
      neighbours(puzzle, one).includes(other);
    const bars = (one: number, other: number): boolean =>
      touches(one, other) || this.bridgesAfter(one).some(({ cell }) => cell === other);
    const [first, ...rest] = cells;
    const barred = [...neighbours(puzzle, first), ...this.bridgesAfter(first).map((it) => it.cell)];
    for (const cell of new Set(barred)) {
      const move: Move = { cell, colour: WHITE };
      if (this.scene.marks[cell] !== OPEN || !this.lookout.wanted(move)) continue;
      if (!rest.every((other) => bars(other, cell))) continue;
      const touching = cells.filter((other) => touches(other, cell));
      const cutting = cells.filter((other) => !touching.includes(other));
      const size = cells.length - 1 + cutting.length;
      yield { technique, move, size, tell: () => this.tell(premise(), cell, touching, cutting) };
    }
  }

  private tell(premise: Account, cell: number, touching: number[], cutting: number[]): Account {
    const { puzzle } = this.scene;
    const name = cellName(puzzle, cell);
    const cuts = cutting.map((other) => this.cutWith(other, cell) as Account);
    const words = sentences(
      premise.words,
      ...(touching.length > 0 ? [say.touches(name, cellList(puzzle, touching))] : []),
      ...cuts.map((cut, at) => say.cuts(name, cellName(puzzle, cutting[at]), cut.words)),
    );
    return { ...premise, words, cites: [premise, ...cuts].flatMap(({ cites = [] }) => cites) };
  }

  private bridgesAfter(cell: number): readonly Deduction[] {
    let bridges = this.bridges.get(cell);
    if (!bridges) {
      bridges = (this.lookout.glance([shading(cell)]) ?? []).filter(
        ({ kind, colour }) => kind.nature === 'connection' && colour === WHITE,
      );
      this.bridges.set(cell, bridges);
    }
    return bridges;
  }
}
