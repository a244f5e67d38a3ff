import { cellName, neighbours } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import { OPEN, opposite, type Colour } from '../../board/marks.js';
import { flood } from '../../board/regions.js';
import type { Reason } from '../../engine/cause.js';
import type { ConnectivityKinds, Parting } from '../../engine/connectivity/connectivity.js';
import { EFFORT, type Account, type DirectTechnique, type Scene } from '../../parts/teaching.js';
import { cellList, cellsOf, colourWord } from '../../parts/words.js';
import { say } from './messages.js';

/** Past this size, nobody sees a group as a piece with one way out. */
const LARGEST_PIECE = 12;

/** The small piece at one end of a bridge that has no other open neighbour, and its border. */
function pieceBehind(
  { puzzle, marks }: Scene,
  { ends }: Parting,
  exit: number,
): number[] | undefined {
  for (const end of ends) {
    const piece = flood(puzzle, [end], (cell) => marks[cell] === marks[end], LARGEST_PIECE);
    if (piece.length > LARGEST_PIECE) continue;
    const border = piece.flatMap((cell) => neighbours(puzzle, cell)).filter((at) => at !== exit);
    if (border.every((cell) => marks[cell] !== OPEN)) return [...new Set([...piece, ...border])];
  }
  return undefined;
}

/** The techniques for "all cells of `colour` are connected". `group` names those cells. */
export function connectionTechniques(
  kinds: ConnectivityKinds,
  colour: Colour,
  group: Phrase,
): DirectTechnique<Parting>[] {
  const [word, other] = [colourWord(colour), colourWord(opposite(colour))];
  const wayOut: DirectTechnique<Parting> = {
    id: 'way-out',
    name: say.wayOutName,
    effort: EFFORT.wayOut,
    kinds: [kinds.bridge],
    takes: (scene, { data, cell }) => pieceBehind(scene, data, cell) !== undefined,
    tell(scene, { data, moves }) {
      const cites = pieceBehind(scene, data, moves[0].cell) ?? data.ends;
      const words = say.wayOut(word, cellName(scene.puzzle, cites[0]), group);
      return { words, cites, focus: [cites[0]] };
    },
  };
  const pocket: DirectTechnique<Parting> = {
    id: 'pocket',
    name: say.pocketName,
    effort: EFFORT.tracing,
    kinds: [kinds.pocket],
    tell({ puzzle }, { data, moves }) {
      const focus = cellsOf(moves);
      const [inside, outside] = [focus[0], data.ends[0]].map((at) => cellName(puzzle, at));
      return { words: say.pocket(other, inside, word, outside, group), focus };
    },
  };
  const bridge: DirectTechnique<Parting> = {
    id: 'bridge',
    name: say.bridgeName,
    effort: EFFORT.tracing,
    kinds: [kinds.bridge],
    tell: ({ puzzle }, { data: { ends }, moves }) => ({
      words: say.bridge(word, cellList(puzzle, ends), cellList(puzzle, cellsOf(moves))),
      focus: ends,
    }),
  };
  return [wayOut, pocket, bridge];
}

/** Two cells of `colour` can no longer meet. */
export function splitClash({ puzzle }: Scene, { data }: Reason<Parting>, colour: Colour): Account {
  return { words: say.split(colourWord(colour), cellList(puzzle, data.ends)), focus: data.ends };
}
