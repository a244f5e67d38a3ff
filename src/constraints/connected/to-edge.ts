// The techniques for "every group of a colour touches the edge".
import { cellName, isOnEdge, neighbours } from '../../board/geometry.js';
import { opposite } from '../../board/marks.js';
import type { Reason } from '../../engine/cause.js';
import type { ConnectivityKinds, Parting } from '../../engine/connectivity/connectivity.js';
import { EFFORT, type Account, type DirectTechnique, type Scene } from '../../parts/teaching.js';
import { cellList, cellsOf } from '../../parts/words.js';
import { say } from './messages.js';
import { innerEnd, pieceAt, type Names } from './sides.js';

/** A small block, clear of the edge, whose only way out is `exit`; and its border. */
function blockBehind(scene: Scene, { data }: Reason<Parting>, exit: number): number[] | undefined {
  const { puzzle, marks } = scene;
  const isInland = (cell: number): boolean =>
    marks[cell] !== data.colour || !isOnEdge(puzzle, cell);
  return neighbours(puzzle, exit)
    .map((end) => pieceAt(scene, data.colour, end, exit))
    .find((block) => block?.every(isInland));
}

export function edgeTechniques(kinds: ConnectivityKinds, names: Names): DirectTechnique<Parting>[] {
  const wayOut: DirectTechnique<Parting> = {
    id: 'way-to-edge',
    name: say.wayToEdgeName,
    effort: EFFORT.wayOut,
    kinds: [kinds.bridge],
    takes: (scene, deduction) => blockBehind(scene, deduction, deduction.cell) !== undefined,
    tell(scene, fact) {
      const blocks = fact.moves.map(({ cell }) => blockBehind(scene, fact, cell) as number[]);
      const focus = blocks.map(([end]) => end);
      const words = say.wayToEdge(names.colour(fact.data.colour), cellList(scene.puzzle, focus));
      return { words, cites: blocks.flat(), focus };
    },
  };
  const pocket: DirectTechnique<Parting> = {
    id: 'no-island',
    name: say.noIslandName,
    effort: EFFORT.tracing,
    kinds: [kinds.pocket],
    tell({ puzzle }, { data: { colour }, moves }) {
      const focus = cellsOf(moves);
      const words = say.noIsland(names.colour(opposite(colour)), cellName(puzzle, focus[0]));
      return { words, focus };
    },
  };
  const bridge: DirectTechnique<Parting> = {
    id: 'gap-to-edge',
    name: say.gapToEdgeName,
    effort: EFFORT.tracing,
    kinds: [kinds.bridge],
    tell(scene, fact) {
      const gaps = cellsOf(fact.moves);
      const end = innerEnd(scene, fact, gaps);
      const [word, at] = [names.colour(fact.data.colour), cellName(scene.puzzle, end)];
      const gap = cellList(scene.puzzle, gaps);
      const whole = say.gapToEdgeWhole(gap, gaps.length, word, at);
      return { words: say.gapToEdge(word, at, gap), whole, focus: [end] };
    },
  };
  return [wayOut, pocket, bridge];
}

export function edgeClash(scene: Scene, clash: Reason<Parting>, names: Names): Account {
  const end = innerEnd(scene, clash);
  const words = say.cutFromEdge(names.colour(clash.data.colour), cellName(scene.puzzle, end));
  return { words, focus: [end] };
}
