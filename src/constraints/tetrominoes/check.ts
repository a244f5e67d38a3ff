import type { Breach } from '../../board/checker.js';
import { neighbours, type Size } from '../../board/geometry.js';
import { SHADED, WHITE, type Marks } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { regions } from '../../board/regions.js';
import type { Subject } from '../../board/subject.js';
import { hasBorder, roomsOf } from '../../layers/rooms/rooms.js';

/** The letter of four joined cells, told by how many sides they share and the box they fill. */
export function letterOf(size: Size, cells: readonly number[]): string {
  const rows = cells.map((cell) => Math.floor(cell / size.width));
  const cols = cells.map((cell) => cell % size.width);
  const box = new Set(rows).size * new Set(cols).size;
  if (box === 4) return new Set(rows).size === 2 ? 'O' : 'I';
  if (cells.some((cell) => neighbours(size, cell).filter((at) => cells.includes(at)).length === 3))
    return 'T';
  const hasThree = (line: number[]): boolean =>
    line.some((one) => line.filter((other) => other === one).length === 3);
  return hasThree(rows) || hasThree(cols) ? 'L' : 'S';
}

/** Groups that no border runs through, even one that parts no rooms. */
function groupsOf(puzzle: Puzzle, admits: (cell: number) => boolean): number[][] {
  return regions(puzzle, admits, (from, to) => !hasBorder(puzzle, from, to));
}

/** The tetrominoes that are all the shaded cells of their rooms. */
export function finishedTetrominoes(puzzle: Puzzle, marks: Marks): number[][] {
  const { cells, roomOf } = roomsOf(puzzle);
  const isShaded = (cell: number): boolean => marks[cell] === SHADED;
  return groupsOf(puzzle, isShaded).filter(
    (group) => group.length === 4 && cells[roomOf[group[0]]].filter(isShaded).length === 4,
  );
}

export function* checkTetrominoes(puzzle: Puzzle, marks: Marks): Iterable<Breach> {
  const { cells: rooms, roomOf } = roomsOf(puzzle);
  const subject = (index: number): Subject => ({ type: 'room', index });
  const shadedIn = (cells: readonly number[]): number[] =>
    cells.filter((at) => marks[at] === SHADED);

  const finished = finishedTetrominoes(puzzle, marks);
  const shapeIn = new Map(finished.map((cells) => [roomOf[cells[0]], cells]));
  const spaces = rooms.map((): number[][] => []);
  for (const space of groupsOf(puzzle, (cell) => marks[cell] !== WHITE)) {
    if (space.length >= 4) spaces[roomOf[space[0]]].push(space);
  }
  for (const [room, cells] of rooms.entries()) {
    const shaded = shadedIn(cells);
    const clues = [subject(room)];
    if (shaded.length > 4) yield { rule: 'room-overfull', cells: shaded, clues };
    else if (
      shaded.length === 4
        ? !shapeIn.has(room)
        : !spaces[room].some((space) => shadedIn(space).length === shaded.length)
    ) {
      yield { rule: 'room-without-tetromino', cells: shaded.length > 0 ? shaded : cells, clues };
    }
  }

  for (const [room, cells] of shapeIn) {
    const touched = shadedIn(cells.flatMap((cell) => neighbours(puzzle, cell)));
    for (const other of new Set(touched.map((cell) => roomOf[cell]))) {
      const twin = other > room && shapeIn.get(other);
      if (!twin || letterOf(puzzle, twin) !== letterOf(puzzle, cells)) continue;
      yield { rule: 'twins-touch', cells: [...cells, ...twin], clues: [room, other].map(subject) };
    }
  }
}
