import { ShadewrightError } from '../../board/errors.js';
import { generatePuzzle } from '../../generate/generate.js';
import { numberedCells } from '../boards.js';
import { column, type Study } from '../study.js';

export const lowRungs: Study = {
  id: 'low-rungs',
  name: { en: 'Low rungs', ja: '低い段' },
  summary: {
    en: 'Large puzzles that the lowest rungs finish, made by the generator',
    ja: '低い段だけで解ける大きな問題を生成する',
  },
  layouts: () => [
    {
      id: 'low-rungs',
      title: { en: 'Puzzles made at exactly this rung', ja: 'ちょうどその段で作れた問題' },
      columns: [
        column('found', 'exact', 'found', '見つかった数'),
        column('numbers', 'mean', 'numbers', '数字の数'),
      ],
    },
  ],
  observe({ genre, setting: { width, height, rung }, random }) {
    try {
      // The generator proves uniqueness by search and grades the puzzle afresh.
      const made = generatePuzzle({
        genre: genre.id,
        width,
        height,
        rung,
        seed: random.below(2 ** 31),
      });
      const note = { en: `unique; ${made.rung} finishes it`, ja: `唯一解。${made.rung}で解ける` };
      return {
        readings: { found: made.rung === rung, numbers: numberedCells(made.puzzle).length },
        exhibit: { puzzle: made.puzzle, note },
      };
    } catch (error) {
      if (error instanceof ShadewrightError && error.code === 'out-of-budget') return undefined;
      throw error;
    }
  },
};
