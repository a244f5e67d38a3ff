import { cellsMarked, SHADED } from '../../board/marks.js';
import { placedClues } from '../../board/puzzle.js';
import { perHundredCells, rawBoard } from '../boards.js';
import { column, type Study } from '../study.js';

export const boards: Study = {
  id: 'boards',
  name: { en: 'Raw boards', ja: '盤面の統計' },
  summary: { en: 'What raw boards look like', ja: '無作為な盤面の統計' },
  layouts: () => [
    {
      id: 'boards',
      title: { en: 'Raw boards: means per board', ja: '無作為な盤面：盤面ごとの平均' },
      columns: [
        column('shaded', 'mean', 'shaded per 100 cells', '100マスあたりの黒マス'),
        column('clues', 'mean', 'clues per 100 cells', '100マスあたりのヒント'),
        column('number', 'mean', 'number in a clue', 'ヒントの数字'),
      ],
    },
  ],
  observe(trial) {
    const { puzzle, answer } = rawBoard(trial);
    const clues = placedClues(puzzle);
    const numbers = clues.flatMap(({ clue }) => clue.filter((value) => value !== '?'));
    const total = numbers.reduce((sum, value) => sum + value, 0);
    return {
      readings: {
        shaded: perHundredCells(puzzle, cellsMarked(answer, SHADED).length),
        clues: perHundredCells(puzzle, clues.length),
        number: numbers.length > 0 ? total / numbers.length : undefined,
      },
    };
  },
};
