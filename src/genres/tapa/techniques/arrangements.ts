import { OFF_BOARD, ringAround } from '../../../board/geometry.js';
import { counted } from '../../../board/language.js';
import { OPEN, SHADED, WHITE, type Move } from '../../../board/marks.js';
import { hasReading, type Puzzle } from '../../../board/puzzle.js';
import { clueName, shadingWords } from '../../common/words.js';
import type { Choice, Scene, Technique, Way } from '../../teaching.js';
import { NONZERO_QUESTION } from '../readings.js';
import { ringPatterns } from '../rings.js';

const patternsByClue = new Map<string, readonly number[]>();

/** The shadings that the clue at `cell` allows on an empty ring. */
export function patternsAt(puzzle: Puzzle, cell: number): readonly number[] {
  const clue = puzzle.clues[cell] ?? [];
  const questionMayBeZero = !hasReading(puzzle, NONZERO_QUESTION);
  const key = `${clue} ${questionMayBeZero}`;
  let patterns = patternsByClue.get(key);
  if (!patterns) patternsByClue.set(key, (patterns = [...ringPatterns(clue, questionMayBeZero)]));
  return patterns;
}

/** The ring's marks in order. Beyond the edge is white. */
export function ringMarks({ puzzle, marks }: Scene, clue: number): number[] {
  return ringAround(puzzle, clue).map((cell) => (cell === OFF_BOARD ? WHITE : marks[cell]));
}

export function decidedAround({ puzzle, marks }: Scene, clue: number): number[] {
  return ringAround(puzzle, clue).filter((cell) => cell !== OFF_BOARD && marks[cell] !== OPEN);
}

/** The ways to finish a clue's ring, each with its shaded cells first. */
export function arrangementsOf(scene: Scene, clue: number): Way[] {
  const ring = ringAround(scene.puzzle, clue);
  let [shaded, open] = [0, 0];
  ringMarks(scene, clue).forEach((mark, place) => {
    if (mark === SHADED) shaded |= 1 << place;
    if (mark === OPEN) open |= 1 << place;
  });
  if (open === 0) return [[]];
  return patternsAt(scene.puzzle, clue)
    .filter((pattern) => (pattern & ~open) === shaded)
    .map((pattern) => {
      const way: Move[] = [];
      ring.forEach((cell, place) => {
        if (((open >> place) & 1) === 0) return;
        if ((pattern >> place) & 1) way.unshift({ cell, colour: SHADED });
        else way.push({ cell, colour: WHITE });
      });
      return way;
    });
}

const RING_SQUARE: Technique = {
  id: 'ring-square',
  name: { en: 'Arrangement that makes a 2×2', ja: '2×2ができる並び' },
};
const RING_TRAP: Technique = {
  id: 'ring-trap',
  name: { en: 'Arrangement that traps the wall', ja: '黒マスを閉じこめる並び' },
};
const SHARED_CELLS: Technique = {
  id: 'shared-cells',
  name: { en: 'Two clues sharing cells', ja: 'マスを共有する数字' },
};

export const ARRANGEMENT_TECHNIQUES = [RING_SQUARE, RING_TRAP, SHARED_CELLS];

export const arrangements: Choice = {
  waysAt: (scene, cell) => (scene.puzzle.clues[cell] ? arrangementsOf(scene, cell) : undefined),

  techniqueFor(clashes) {
    if (clashes.includes('table')) return SHARED_CELLS;
    return clashes.every((kind) => kind === 'window') ? RING_SQUARE : RING_TRAP;
  },

  introduce(scene, clue, { length }) {
    const name = clueName(scene.puzzle, clue);
    const words = {
      en: `${name.en} has ${counted(length, 'possible arrangement')}`,
      ja: `${name.ja}の並べ方は${length}通りあります`,
    };
    return { words, cites: decidedAround(scene, clue) };
  },

  describe: ({ puzzle }, _, way) => shadingWords(puzzle, way),
};
