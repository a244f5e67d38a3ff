import { cellName, neighbours } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import { OPEN, opposite, type Colour } from '../../board/marks.js';
import { flood } from '../../board/regions.js';
import type { Contradiction, Reason } from '../../engine/cause.js';
import type { Account, DirectTechnique, Scene } from '../teaching.js';
import { cellList, cellsOf, colourWord, span } from './words.js';

/** Past this size, nobody sees a group as a piece with one way out. */
const LARGEST_PIECE = 12;

/** Three cells of a 2×2 have `colour`, which may not fill it. */
export function squareTechnique(id: string, name: Phrase, colour: Colour): DirectTechnique {
  const word = colourWord(colour);
  return {
    id,
    name,
    kinds: ['window'],
    takes: (_, deduction) => deduction.colour !== colour,
    tell({ puzzle }, { because, moves }) {
      const focus = [...because, ...cellsOf(moves)];
      const square = span(puzzle, focus);
      const words = {
        en: `the 2×2 at ${square.en} has three ${word.en} cells and may not have a fourth`,
        ja: `${square.ja}の2×2は3マスが${word.ja}で、4マスとも${word.ja}にはできません`,
      };
      return { words, focus };
    },
  };
}

export function squareClash({ puzzle, marks }: Scene, { because }: Contradiction): Account {
  const word = colourWord(marks[because[0]]);
  const square = span(puzzle, because);
  const words = {
    en: `make a ${word.en} 2×2 at ${square.en}`,
    ja: `${square.ja}が${word.ja}の2×2になります`,
  };
  return { words, focus: because };
}

/** The two cells that a connection is about. The engine cites them after the barrier. */
export function endsOf({ because }: Reason): number[] {
  return because.slice(-2);
}

/** The small piece at one end of a bridge that has no other open neighbour, and its border. */
function pieceBehind({ puzzle, marks }: Scene, reason: Reason, exit: number): number[] | undefined {
  for (const end of endsOf(reason)) {
    const piece = flood(puzzle, [end], (cell) => marks[cell] === marks[end], LARGEST_PIECE);
    if (piece.length > LARGEST_PIECE) continue;
    const border = piece.flatMap((cell) => neighbours(puzzle, cell)).filter((at) => at !== exit);
    if (border.every((cell) => marks[cell] !== OPEN)) return [...new Set([...piece, ...border])];
  }
  return undefined;
}

/** The techniques for "all cells of `colour` are connected". `group` names those cells. */
export function connectionTechniques(colour: Colour, group: Phrase): DirectTechnique[] {
  const [word, other] = [colourWord(colour), colourWord(opposite(colour))];
  const wayOut: DirectTechnique = {
    id: 'way-out',
    name: { en: 'One way out', ja: '出口が一つ' },
    kinds: ['bridge'],
    takes: (scene, deduction) => pieceBehind(scene, deduction, deduction.cell) !== undefined,
    tell(scene, fact) {
      const cites = pieceBehind(scene, fact, fact.moves[0].cell) ?? endsOf(fact);
      const piece = cellName(scene.puzzle, cites[0]);
      const words = {
        en: `the ${word.en} piece at ${piece} must join the rest of ${group.en} and has only one way out`,
        ja: `${piece}の${word.ja}マスは残りの${group.ja}とつながる必要があり、出口は一つだけです`,
      };
      return { words, cites, focus: [cites[0]] };
    },
  };
  const pocket: DirectTechnique = {
    id: 'pocket',
    name: { en: 'Closed pocket', ja: '閉じた場所' },
    kinds: ['pocket'],
    tell({ puzzle }, { because, moves }) {
      const focus = cellsOf(moves);
      const [inside, outside] = [focus[0], ...because.slice(-1)].map((at) => cellName(puzzle, at));
      const words = {
        en: `${other.en} cells close off the area at ${inside} from the ${word.en} cell at ${outside}, and nothing in it could join ${group.en}`,
        ja: `${inside}のあたりは${other.ja}マスで閉じられ、${outside}の${word.ja}マスとつながれません`,
      };
      return { words, focus };
    },
  };
  const bridge: DirectTechnique = {
    id: 'bridge',
    name: { en: 'Bridge', ja: '橋' },
    kinds: ['bridge'],
    tell({ puzzle }, fact) {
      const ends = cellList(puzzle, endsOf(fact));
      const gap = cellList(puzzle, cellsOf(fact.moves));
      const words = {
        en: `the ${word.en} cells at ${ends.en} must connect, and every route between them passes through ${gap.en}`,
        ja: `${ends.ja}の${word.ja}マスをつなぐ道は、どれも${gap.ja}を通ります`,
      };
      return { words, focus: endsOf(fact) };
    },
  };
  return [wayOut, pocket, bridge];
}

/** Two cells of `colour` can no longer meet. */
export function splitClash({ puzzle, marks }: Scene, clash: Reason, colour: Colour): Account {
  const focus = clash.because.filter((cell) => marks[cell] === colour).slice(-2);
  const [word, ends] = [colourWord(colour), cellList(puzzle, focus)];
  const words = {
    en: `cut the ${word.en} cells at ${ends.en} off from each other`,
    ja: `${ends.ja}の${word.ja}マスがつながらなくなります`,
  };
  return { words, focus };
}
