// What the layers that put one clue in a cell have in common.
import { cellCount } from '../board/geometry.js';
import type { Phrase } from '../board/language.js';
import { WHITE } from '../board/marks.js';
import { orientedCells } from '../board/orientation.js';
import type { Puzzle } from '../board/puzzle.js';
import type { Givens, Layer } from '../parts/layer.js';
import { readEntries, writeEntries, type Tokens } from './link-entries.js';
import { say } from './messages.js';

export const WHITE_CLUES: Givens = {
  rule: 'clue-shaded',
  breach: say.clueShaded,
  give({ clues }, marks) {
    for (let cell = 0; cell < clues.length; cell++) if (clues[cell]) marks[cell] = WHITE;
  },
};

export function cellClues(
  name: (puzzle: Puzzle, cell: number) => Phrase,
): Pick<Layer, 'subjects' | 'empty' | 'oriented'> {
  return {
    subjects: { cell: { count: cellCount, name, cells: (_, cell) => [cell] } },
    empty: () => ({}),
    oriented: (puzzle, orientation) => ({
      clues: orientedCells(puzzle, puzzle.clues, orientation),
    }),
  };
}

export function cellTokens(tokens: Tokens): Pick<Layer, 'readLink' | 'writeLink'> {
  return {
    readLink(body, start, size) {
      const { entries, end, missing } = readEntries(body, start, cellCount(size), tokens);
      return { data: { clues: entries }, end, missing };
    },
    writeLink: ({ clues }) => writeEntries(clues, tokens),
  };
}
