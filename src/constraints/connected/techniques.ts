import { cellName } from '../../board/geometry.js';
import { opposite, type Colour } from '../../board/marks.js';
import type { Reason } from '../../engine/cause.js';
import type { ConnectivityKinds, Parting } from '../../engine/connectivity/connectivity.js';
import { EFFORT, type Account, type DirectTechnique, type Scene } from '../../parts/teaching.js';
import { cellList, cellsOf, colourWord } from '../../parts/words.js';
import { say } from './messages.js';
import { lesserEnd, pieceAt, type Names } from './sides.js';

type Technique = DirectTechnique<Parting>;

/** The smaller of the pieces at the ends of a bridge that have no other way out. */
function pieceBehind(scene: Scene, { colour, ends }: Parting, exit: number): number[] | undefined {
  const [first, second] = ends.map((end) => pieceAt(scene, colour, end, exit));
  return first && second && second.length < first.length ? second : (first ?? second);
}

function wayOut({ bridge }: ConnectivityKinds, names: Names): Technique {
  return {
    id: 'way-out',
    name: say.wayOutName,
    effort: EFFORT.wayOut,
    kinds: [bridge],
    takes: (scene, { data, cell }) => pieceBehind(scene, data, cell) !== undefined,
    tell(scene, { data, moves }) {
      const cites = pieceBehind(scene, data, moves[0].cell) ?? data.ends;
      const words = say.wayOut(names.colour(data.colour), cellName(scene.puzzle, cites[0]));
      return { words, cites, focus: [cites[0]] };
    },
  };
}

/** The techniques for "all cells of a colour are connected". */
export function groupTechniques(kinds: ConnectivityKinds, names: Names): Technique[] {
  const pocket: Technique = {
    id: 'pocket',
    name: say.pocketName,
    effort: EFFORT.tracing,
    kinds: [kinds.pocket],
    tell({ puzzle }, { data: { colour }, moves }) {
      const focus = cellsOf(moves);
      const [other, inside] = [names.colour(opposite(colour)), cellName(puzzle, focus[0])];
      return { words: say.pocket(other, inside, names.group(colour)), focus };
    },
  };
  const bridge: Technique = {
    id: 'bridge',
    name: say.bridgeName,
    effort: EFFORT.tracing,
    kinds: [kinds.bridge],
    tell(scene, fact) {
      const { puzzle } = scene;
      const [{ colour }, gaps] = [fact.data, cellsOf(fact.moves)];
      const end = lesserEnd(scene, fact, gaps);
      const words = say.bridge(cellName(puzzle, end), names.group(colour), cellList(puzzle, gaps));
      return { words, focus: [end] };
    },
  };
  return [wayOut(kinds, names), pocket, bridge];
}

/** Two cells of one colour can no longer meet. */
export function groupClash(
  scene: Scene,
  clash: Reason<Parting>,
  names: Pick<Names, 'colour'>,
): Account {
  const end = lesserEnd(scene, clash);
  const words = say.split(names.colour(clash.data.colour), cellName(scene.puzzle, end));
  return { words, focus: [end] };
}

/** The same, in the usual words for the colours. */
export function splitClash(scene: Scene, clash: Reason<Parting>, colour: Colour): Account {
  return groupClash(scene, clash, { colour: () => colourWord(colour) });
}

/** The techniques where the other colour's cells touch only at corners. */
export function chainTechniques(kinds: ConnectivityKinds, names: Names): Technique[] {
  const closing = (spansBoard: boolean): Omit<Technique, 'id' | 'name'> => ({
    effort: EFFORT.tracing,
    kinds: [kinds.bridge],
    takes: (_, { data }) => data.spansBoard === spansBoard,
    tell(scene, fact) {
      const focus = cellsOf(fact.moves);
      const { words } = chainClash(scene, fact, names);
      return { words: say.shadingWould(cellList(scene.puzzle, focus, 'or'), words), focus };
    },
  });
  return [
    wayOut(kinds, names),
    { id: 'diagonal-chain', name: say.chainName, ...closing(true) },
    { id: 'diagonal-loop', name: say.loopName, ...closing(false) },
  ];
}

export function chainClash(
  { puzzle }: Scene,
  { data, because }: Reason<Parting>,
  names: Names,
): Account {
  const isLine = puzzle.width === 1 || puzzle.height === 1;
  const closes = data.spansBoard ? say.chain : say.loop;
  return { words: (isLine ? say.cutLine : closes)(names.colour(data.colour)), focus: because };
}
