import {
  assertSize,
  cellAt,
  OFF_BOARD,
  positionOf,
  type Offset,
  type Size,
} from '../board/geometry.js';
import { orientedCell, type Orientation } from '../board/orientation.js';
import { placedClues } from '../board/puzzle.js';
import { emptyPuzzle, orientedPuzzle } from '../genres/puzzles.js';
import { moved, type Draft } from './draft.js';
import { withEdits } from './edits.js';

export function turned(draft: Draft, orientation: Orientation): Draft {
  const { puzzle } = draft;
  const cells = puzzle.clues.map((_, cell) => orientedCell(puzzle, cell, orientation));
  return moved(draft, orientedPuzzle(puzzle, orientation), cells);
}

/** The draft on a board of another size, moved by `offset`. What passes an edge is dropped. */
export function reframed(draft: Draft, size: Size, [down, right]: Offset = [0, 0]): Draft {
  assertSize(size);
  const { puzzle } = draft;
  const cells = puzzle.clues.map((_, cell) => {
    const { row, col } = positionOf(puzzle, cell);
    return cellAt(size, { row: row + down, col: col + right });
  });
  const edits = placedClues(puzzle).map(({ cell, clue }) => ({ cell: cells[cell], clue }));
  const kept = edits.filter(({ cell }) => cell !== OFF_BOARD);
  return moved(draft, withEdits({ ...puzzle, ...emptyPuzzle(puzzle.genre, size) }, kept), cells);
}
