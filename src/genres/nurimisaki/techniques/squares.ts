import { cellName, neighbours, windows } from '../../../board/geometry.js';
import { OPEN, SHADED, WHITE } from '../../../board/marks.js';
import { hasReading } from '../../../board/puzzle.js';
import { cellList, span } from '../../common/words.js';
import type { Account, Lookout, Scene, Sighting, Technique } from '../../teaching.js';
import { BLANK_CAPES } from '../readings.js';

export const SQUARE_ENTRY: Technique = {
  id: 'square-entry',
  name: { en: 'The way into a 2×2', ja: '2×2への入口' },
};

function tell(scene: Scene, square: readonly number[], entry: number, circle: number): Account {
  const { puzzle, marks } = scene;
  const others = square.filter((cell) => marks[cell] === OPEN && cell !== entry);
  const [where, at, list] = [
    span(puzzle, square),
    cellName(puzzle, entry),
    cellList(puzzle, others, 'or'),
  ];
  const words = {
    en: `the 2×2 at ${where.en} needs a white cell. If that is ${list.en}, it has no circle and must use both its free sides, and one of those is ${at}`,
    ja: `${where.ja}の2×2には白マスが必要です。それが${list.ja}だとしても、丸がないので開いている二つの向きを両方使い、その一方が${at}です`,
  };
  const around = [...square, ...others.flatMap((cell) => neighbours(puzzle, cell))];
  const cites = [circle, ...around.filter((cell) => marks[cell] === SHADED)];
  return { words, cites, focus: square };
}

/** A 2×2 needs a white, and every cell of it but one would drag that one along. */
export function* squareEntries(scene: Scene, { wanted }: Lookout): Iterable<Sighting> {
  const { puzzle, marks } = scene;
  const circle = puzzle.clues.findIndex(Boolean);
  if (circle < 0 || hasReading(puzzle, BLANK_CAPES)) return;
  const dependsOn = (cell: number, entry: number): boolean => {
    const free = neighbours(puzzle, cell).filter((side) => marks[side] !== SHADED);
    return free.length === 2 && free.includes(entry);
  };
  for (const square of windows(puzzle)) {
    if (square.some((cell) => marks[cell] === WHITE)) continue;
    const open = square.filter((cell) => marks[cell] === OPEN);
    for (const entry of open) {
      const move = { cell: entry, colour: WHITE } as const;
      if (!wanted(move) || !open.every((cell) => cell === entry || dependsOn(cell, entry)))
        continue;
      const size = open.length - 1;
      yield { technique: SQUARE_ENTRY, move, size, tell: () => tell(scene, square, entry, circle) };
    }
  }
}
