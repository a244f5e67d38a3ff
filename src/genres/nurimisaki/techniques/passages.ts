import { cellName, neighbours } from '../../../board/geometry.js';
import { OPEN, SHADED, WHITE, type Move } from '../../../board/marks.js';
import { hasReading } from '../../../board/puzzle.js';
import { cellList, cellsOf } from '../../common/words.js';
import type { Choice, DirectTechnique, Scene, Technique, Way } from '../../teaching.js';
import { BLANK_CAPES } from '../readings.js';

const white = (cell: number): Move => ({ cell, colour: WHITE });

/** With no white neighbour, a white cell is at fault only because it has a circle to reach. */
export function circleToReach(
  { puzzle, marks }: Scene,
  cited: readonly number[],
  cell: number,
): number[] {
  if (cited.some((other) => other !== cell && marks[other] === WHITE)) return [];
  const circle = puzzle.clues.findIndex(Boolean);
  return circle < 0 ? [] : [circle];
}

export const keepGoing: DirectTechnique = {
  id: 'keep-going',
  name: { en: 'In and out', ja: '入口と出口' },
  kinds: ['blank', 'passage'],
  takes: (_, { colour }) => colour === WHITE,
  tell(scene, { clue, because }) {
    const at = cellName(scene.puzzle, clue);
    const words = {
      en: `${at} is white with no circle and needs two white neighbours, which takes both its free sides`,
      ja: `丸のない白マス${at}には白のとなりが二つ必要で、開いている向きも二つだけです`,
    };
    const cites = neighbours(scene.puzzle, clue).filter((side) => scene.marks[side] !== OPEN);
    return { words, cites: [...cites, ...circleToReach(scene, because, clue)] };
  },
};

export const falseCape: DirectTechnique = {
  id: 'false-cape',
  name: { en: 'Would be a cape', ja: '岬になるマス' },
  kinds: ['blank', 'passage'],
  tell(scene, { clue, moves, because }) {
    const [at, cell] = [clue, ...cellsOf(moves)].map((index) => cellName(scene.puzzle, index));
    const words =
      at === cell
        ? {
            en: `${at} has no circle, and is so closed in that a path could only end there`,
            ja: `丸のない${at}を白にすると白のとなりが二つ必要ですが、開いている向きが足りません`,
          }
        : {
            en: `a white ${cell} would make ${at} a cape without a circle`,
            ja: `${cell}を白にすると、${at}が丸のない岬になります`,
          };
    return { words, cites: circleToReach(scene, because, clue) };
  },
};

/** A cell without a circle is shaded, or has two white neighbours. */
function passagesThrough(scene: Scene, cell: number): Way[] | undefined {
  const { puzzle, marks } = scene;
  if (puzzle.clues[cell] || marks[cell] === SHADED) return undefined;
  const sides = neighbours(puzzle, cell).filter((at) => marks[at] !== SHADED);
  const open = sides.filter((at) => marks[at] === OPEN);
  const whites = sides.length - open.length;
  if (whites > 1 || sides.length < 2 || open.length === 4) return undefined;
  if (hasReading(puzzle, BLANK_CAPES) || !puzzle.clues.some(Boolean)) return undefined;
  const ways = open.flatMap((exit, index) =>
    whites === 1 ? [[white(exit)]] : open.slice(0, index).map((at) => [white(at), white(exit)]),
  );
  if (marks[cell] === WHITE) return ways;
  return [...ways.map((way) => [white(cell), ...way]), [{ cell, colour: SHADED }]];
}

export const NO_WAY_THROUGH: Technique = {
  id: 'no-way-through',
  name: { en: 'No way through', ja: '通り抜けられないマス' },
};

export const passages: Choice = {
  waysAt: passagesThrough,

  techniqueFor: () => NO_WAY_THROUGH,

  introduce(scene, cell) {
    const { puzzle, marks } = scene;
    const around = neighbours(puzzle, cell);
    const sides = around.filter((side) => marks[side] !== SHADED);
    const [at, list] = [cellName(puzzle, cell), cellList(puzzle, sides)];
    const isWhite = marks[cell] === WHITE;
    const words = {
      en: `${at} has no circle, so ${isWhite ? '' : 'if white '}it needs two white neighbours, and only ${list.en} can be white`,
      ja: `丸のない${at}${isWhite ? 'には' : 'が白なら'}白のとなりが二つ必要で、候補は${list.ja}だけです`,
    };
    const cites = [cell, ...around].filter((other) => marks[other] !== OPEN);
    return { words, cites: [...cites, ...circleToReach(scene, cites, cell)] };
  },

  describe({ puzzle }, cell, way) {
    const at = cellName(puzzle, cell);
    if (way[0].colour === SHADED) return { en: `no path through ${at}`, ja: `${at}に道を通さない` };
    const exits = cellsOf(way).filter((exit) => exit !== cell);
    const { en, ja } = cellList(puzzle, exits);
    return exits.length === 1
      ? { en: `a path through it to ${en}`, ja: `そこを通って${ja}へ進む` }
      : { en: `a path through it between ${en}`, ja: `そこを通って${ja}をつなぐ` };
  },
};
