import { placedClues } from '../../board/puzzle.js';
import { rungById } from '../../solve/rungs.js';
import { drawBoard, numberedCells, thinned } from '../boards.js';
import { climb } from '../readings.js';
import { column, type Study } from '../study.js';

export const thinning: Study = {
  id: 'thinning',
  name: { en: 'Thinning', ja: '間引き' },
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
    const puzzle = thinned(trial, board, (thinner) => {
      const { status } = climb(thinner, rung, board.answer);
      return status === 'unknown' ? undefined : status === 'finished';
    })?.puzzle;
    if (!puzzle) return undefined;
    const numbers = numberedCells(puzzle).length;
    const note = { en: 'unique with no number', ja: '数字なしで唯一解' };
    return {
      readings: { numbers, clues: placedClues(puzzle).length, bare: numbers === 0 },
      exhibit: numbers === 0 ? { puzzle, note } : undefined,
    };
  },
};
