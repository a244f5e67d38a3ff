import { placedClues, type Puzzle } from '../../board/puzzle.js';
import { rungById } from '../../solve/rungs.js';
import { drawBoard, numberedCells, withoutNumber } from '../boards.js';
import { climb } from '../readings.js';
import { column, type Study } from '../study.js';

export const thinning: Study = {
  id: 'thinning',
  summary: {
    en: 'Clues left once every number that a rung can do without is taken away',
    ja: 'その段で不要な数字をすべて除いたあとに残るヒント',
  },
  layouts: () => [
    {
      id: 'thinning',
      title: { en: 'Median left after thinning', ja: '間引いたあとに残る数の中央値' },
      columns: [
        column('numbers', 'median', 'numbers', '数字'),
        column('clues', 'median', 'clue cells', 'ヒントのマス'),
        column('bare', 'tally', 'no number left', '数字が残らない'),
      ],
    },
  ],
  observe(trial) {
    const rung = rungById(trial.genre.id, trial.setting.rung ?? 'probe');
    const board = drawBoard(
      trial,
      ({ puzzle, answer }) => climb(puzzle, rung, answer).status === 'finished',
    );
    if (!board) return undefined;
    let puzzle: Puzzle = board.puzzle;
    for (const cell of trial.random.shuffled(numberedCells(puzzle))) {
      const thinner = withoutNumber(trial, puzzle, cell);
      const { status } = climb(thinner, rung, board.answer);
      if (status === 'unknown') return undefined;
      if (status === 'finished') puzzle = thinner;
    }
    const numbers = numberedCells(puzzle).length;
    const note = { en: 'unique with no number', ja: '数字なしで唯一解' };
    return {
      readings: { numbers, clues: placedClues(puzzle).length, bare: numbers === 0 },
      exhibit: numbers === 0 ? { puzzle, note } : undefined,
    };
  },
};
