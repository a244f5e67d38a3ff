import { cellName, neighbours, windows } from '../../board/geometry.js';
import { OPEN, SHADED, WHITE } from '../../board/marks.js';
import { hasReading } from '../../board/puzzle.js';
import type { Constraint } from '../../parts/constraint.js';
import { cellList, span } from '../../parts/words.js';
import type { Account, Lookout, Scene, Sighting, Technique } from '../../parts/teaching.js';
import { BLANK_CAPES } from '../../constraints/capes/readings.js';
import { say } from './messages.js';

const SQUARE_ENTRY: Technique = {
  id: 'square-entry',
  name: say.squareEntryName,
};

function tell(scene: Scene, square: readonly number[], entry: number, circle: number): Account {
  const { puzzle, marks } = scene;
  const others = square.filter((cell) => marks[cell] === OPEN && cell !== entry);
  const [where, at, list] = [
    span(puzzle, square),
    cellName(puzzle, entry),
    cellList(puzzle, others, 'or'),
  ];
  const words = say.squareEntry(where, list, at);
  const around = [...square, ...others.flatMap((cell) => neighbours(puzzle, cell))];
  const cites = [circle, ...around.filter((cell) => marks[cell] === SHADED)];
  return { words, cites, focus: square };
}

/** A 2×2 needs a white, and every cell of it but one would drag that one along. */
function* sightings(scene: Scene, { wanted }: Lookout): Iterable<Sighting> {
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

/** A theorem of the capes and the ban on a shaded 2×2. */
export const squareEntries: Constraint = { advanced: [SQUARE_ENTRY], sightings };
