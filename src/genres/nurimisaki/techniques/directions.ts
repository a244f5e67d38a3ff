import { neighbours, OFF_BOARD, shift, SIDES } from '../../../board/geometry.js';
import { OPEN, SHADED, WHITE, type Colour, type Move } from '../../../board/marks.js';
import { circleName, listed } from '../../common/words.js';
import type { Choice, Scene, Technique, Way } from '../../teaching.js';
import { directionTo } from './capes.js';

/** The ways a circle can run, each with its exit first. Cells that limit them go into `seen`. */
function directionsOf({ puzzle, marks }: Scene, circle: number, seen?: number[]): Way[] {
  const [length] = puzzle.clues[circle] ?? [];
  const around = neighbours(puzzle, circle);
  if (around.some((cell) => marks[cell] === WHITE)) return [];
  return SIDES.flatMap((side) => {
    const exit = shift(puzzle, circle, side);
    const way: Move[] = [];
    const lay = (cell: number, colour: Colour): boolean => {
      if (cell === OFF_BOARD) return colour === SHADED;
      if (marks[cell] === OPEN) return way.push({ cell, colour }) > 0;
      seen?.push(cell);
      return marks[cell] === colour;
    };
    if (!lay(exit, WHITE)) return [];
    if (length !== '?') {
      for (let distance = 2; distance <= length; distance++) {
        if (!lay(shift(puzzle, circle, side, distance), distance < length ? WHITE : SHADED))
          return [];
      }
    }
    for (const cell of around) if (cell !== exit) lay(cell, SHADED);
    return [way];
  });
}

const DIRECTION_SQUARE: Technique = {
  id: 'direction-square',
  name: { en: 'Direction that makes a 2×2', ja: '2×2ができる向き' },
};
const DIRECTION_CIRCLE: Technique = {
  id: 'direction-circle',
  name: { en: 'Direction that spoils a circle', ja: 'ほかの丸とぶつかる向き' },
};
const DIRECTION_TRAP: Technique = {
  id: 'direction-trap',
  name: { en: 'Direction that strands a white', ja: '行き止まりができる向き' },
};

export const DIRECTION_TECHNIQUES = [DIRECTION_SQUARE, DIRECTION_CIRCLE, DIRECTION_TRAP];

export const directions: Choice = {
  waysAt: (scene, cell) => (scene.puzzle.clues[cell] ? directionsOf(scene, cell) : undefined),

  techniqueFor(clashes) {
    if (clashes.every((kind) => kind === 'window')) return DIRECTION_SQUARE;
    const local = clashes.every((kind) => ['window', 'cape', 'run'].includes(kind));
    return local ? DIRECTION_CIRCLE : DIRECTION_TRAP;
  },

  introduce(scene, circle, ways) {
    const { puzzle } = scene;
    const cites: number[] = [];
    directionsOf(scene, circle, cites);
    const name = circleName(puzzle, circle);
    const options = ways.map(([exit]) => directionTo(puzzle, circle, exit.cell));
    const { en, ja } = listed(options, 'or');
    const words = {
      en: `${name.en} must run ${en}, with its other sides shaded`,
      ja: `${name.ja}は${ja}${ways.length > 2 ? 'のどれか' : ''}へ進み、ほかの向きは黒になります`,
    };
    return { words, cites };
  },

  describe({ puzzle }, circle, [exit]) {
    const { en, ja } = directionTo(puzzle, circle, exit.cell);
    return { en: `running ${en}`, ja: `${ja}へ進む` };
  },
};
