// A place is where a clue or a cursor can be: a cell, or past the cells the margin of each row and
// then of each column. As a position, a row's margin is in column 0 and a column's in row 0.
import { verbatim } from '../../board/catalogue.js';
import {
  cellAt,
  cellCount,
  cellName,
  positionOf,
  type Position,
  type Size,
} from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import type { Clue, Puzzle } from '../../board/puzzle.js';
import type { Subject } from '../../board/subject.js';
import { say } from '../messages.js';

/** Only a puzzle with outside clues has margins. */
export function placeCount({ clues, rowClues = [], colClues = [] }: Puzzle): number {
  return clues.length + rowClues.length + colClues.length;
}

/** For a cell, a row or a column. */
export function placeOf(size: Size, { type, index }: Subject): number {
  if (type === 'cell') return index;
  return cellCount(size) + (type === 'row' ? 0 : size.height) + index;
}

export function subjectAt(size: Size, place: number): Subject {
  const line = place - cellCount(size);
  if (line < 0) return { type: 'cell', index: place };
  if (line < size.height) return { type: 'row', index: line };
  return { type: 'column', index: line - size.height };
}

export function placePosition(size: Size, place: number): Position {
  const { type, index } = subjectAt(size, place);
  if (type === 'cell') return positionOf(size, place);
  return type === 'row' ? { row: index + 1, col: 0 } : { row: 0, col: index + 1 };
}

/** `OFF_BOARD` where there is none. */
export function placeAt(size: Size, { row, col }: Position): number {
  if (col === 0 && row >= 1 && row <= size.height) {
    return placeOf(size, { type: 'row', index: row - 1 });
  }
  if (row === 0 && col >= 1 && col <= size.width) {
    return placeOf(size, { type: 'column', index: col - 1 });
  }
  return cellAt(size, { row, col });
}

/** "r2c3", "row 2". */
export function placeName(size: Size, place: number): Phrase {
  const { type, index } = subjectAt(size, place);
  if (type === 'cell') return verbatim(cellName(size, place));
  return (type === 'row' ? say.row : say.column)(index + 1);
}

export function clueAt(puzzle: Puzzle, place: number): Clue | null {
  const { type, index } = subjectAt(puzzle, place);
  return puzzle[fieldOf(type)]?.[index] ?? null;
}

export function withClueAt(puzzle: Puzzle, place: number, clue: Clue | null): Puzzle {
  const { type, index } = subjectAt(puzzle, place);
  return { ...puzzle, [fieldOf(type)]: puzzle[fieldOf(type)]?.with(index, clue) };
}

/** Every place that holds a clue, in order. */
export function cluedPlaces({ clues, rowClues = [], colClues = [] }: Puzzle): number[] {
  return [...clues, ...rowClues, ...colClues].flatMap((clue, place) => (clue ? [place] : []));
}

/** The puzzle without the clues in any other place. */
export function withOnly(puzzle: Puzzle, places: ReadonlySet<number>): Puzzle {
  const kept = (clues: Puzzle['clues'], type: Subject['type']): Puzzle['clues'] =>
    clues.map((clue, index) => (places.has(placeOf(puzzle, { type, index })) ? clue : null));
  const { clues, rowClues, colClues } = puzzle;
  return {
    ...puzzle,
    clues: kept(clues, 'cell'),
    ...(rowClues && { rowClues: kept(rowClues, 'row') }),
    ...(colClues && { colClues: kept(colClues, 'column') }),
  };
}

function fieldOf(type: Subject['type']): 'clues' | 'rowClues' | 'colClues' {
  return type === 'cell' ? 'clues' : type === 'row' ? 'rowClues' : 'colClues';
}
