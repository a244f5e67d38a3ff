// What the tools of the layers with typed clues have in common.
import { verbatim } from '../board/catalogue.js';
import { cellCount, cellName, OFF_BOARD } from '../board/geometry.js';
import type { Puzzle } from '../board/puzzle.js';
import type { LayerData } from '../parts/layer.js';
import type { ClueSpelling } from '../parts/spelling.js';
import { say } from './tool-messages.js';
import type { Key, PlaceMap, Writing } from './tool.js';

/** Numbers in cells. The other kinds of writing are variations on it. */
export function cellWriting(spelling: ClueSpelling, blank?: Key): Writing {
  return {
    spelling,
    isLaidOut: true,
    placesFor: (_, place) => [place],
    where: (puzzle, cell) => say.at(cellName(puzzle, cell)),
    name: (clue) => verbatim(String(clue) === '?' ? (blank?.sign ?? '?') : String(clue)),
    keys(size) {
      const length = Math.min(spelling.range(size).max, 9) + 1;
      const digits = Array.from({ length }, (_, digit) => ({ key: String(digit) }));
      return blank ? [...digits, blank] : digits;
    },
  };
}

/** Carries each clue to its new place. */
export function reframedClues(puzzle: Puzzle, blank: Puzzle, places: PlaceMap): LayerData {
  const { clues, rowClues = [], colClues = [] } = puzzle;
  const all = [...blank.clues, ...(blank.rowClues ?? []), ...(blank.colClues ?? [])];
  [...clues, ...rowClues, ...colClues].forEach((clue, place) => {
    if (places[place] !== OFF_BOARD) all[places[place]] = clue;
  });
  const inCells = { clues: all.splice(0, cellCount(blank)) };
  return blank.rowClues ? { rowClues: all.splice(0, blank.height), colClues: all } : inCells;
}
