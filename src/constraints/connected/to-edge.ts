// The techniques for "every group of a colour touches the edge".
import { cellName } from '../../board/geometry.js';
import { opposite } from '../../board/marks.js';
import type { Reason } from '../../engine/cause.js';
import type { ConnectivityKinds, Parting } from '../../engine/connectivity/connectivity.js';
import { EFFORT, type Account, type DirectTechnique, type Scene } from '../../parts/teaching.js';
import { cellList, cellsOf } from '../../parts/words.js';
import { say } from './messages.js';
import { innerEnd, pieceAt, type Names } from './sides.js';

function blockBehind(scene: Scene, reason: Reason<Parting>, exit: number): number[] | undefined {
  return pieceAt(scene, reason.data.colour, innerEnd(scene, reason, [exit]), exit);
}

export function edgeTechniques(kinds: ConnectivityKinds, names: Names): DirectTechnique<Parting>[] {
  const wayOut: DirectTechnique<Parting> = {
    id: 'way-to-edge',
    name: say.wayToEdgeName,
    effort: EFFORT.wayOut,
    kinds: [kinds.bridge],
    takes: (scene, deduction) => blockBehind(scene, deduction, deduction.cell) !== undefined,
    tell(scene, fact) {
      const cites = blockBehind(scene, fact, fact.moves[0].cell) ?? [];
      const words = say.wayToEdge(names.colour(fact.data.colour), cellName(scene.puzzle, cites[0]));
      return { words, cites, focus: [cites[0]] };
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
