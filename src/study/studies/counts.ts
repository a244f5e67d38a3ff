import type { Puzzle } from '../../board/puzzle.js';
import { plain } from '../../genres/common/study-plans.js';
import { boardBudget, fullyClued, legalShadings, numberedCells } from '../boards.js';
import { countersOf } from '../counters.js';
import { counted } from '../readings.js';
import { column, type CountTable, type Observation, type Study, type Subject } from '../study.js';

const HISTOGRAM_SIZE = { width: 4, height: 4 };

function answers({ genre, kit }: Subject): CountTable {
  const counters = countersOf(genre);
  const rowOf = (puzzle: Puzzle): Observation['readings'] =>
    Object.fromEntries(
      counters.map(([name, count]) => [name, counted(count(puzzle, boardBudget()))]),
    );
  return {
    id: 'counts',
    title: { en: 'Answers of small puzzles, by engine', ja: '小さな問題の解の数（エンジン別）' },
    columns: counters.map(([name]) => column(name, 'exact', name)),
    rows: kit.counted.map(([name, puzzle]) => [name, rowOf(puzzle)]),
  };
}

function histogram(subject: Subject): CountTable {
  const rows: Record<number, { shadings: number }> = {};
  for (const answer of legalShadings(subject, HISTOGRAM_SIZE)) {
    const clues = numberedCells(fullyClued(subject, HISTOGRAM_SIZE, answer)).length;
    (rows[clues] ??= { shadings: 0 }).shadings++;
  }
  return {
    id: 'histogram',
    title: {
      en: 'Legal 4×4 shadings, by number of clues',
      ja: '4×4の正しい塗り方（ヒントの数別）',
    },
    columns: [column('shadings', 'exact', 'shadings', '塗り方')],
    plot: { of: 'exact' },
    rows: Object.entries(rows).map(([clues, row]) => [plain(clues), row]),
  };
}

export const counts: Study = {
  id: 'counts',
  name: { en: 'Counts', ja: '全数調査' },
  summary: {
    en: 'Exhaustive counts on the smallest boards',
    ja: '最小の盤面での全数調査',
  },
  layouts: () => [],
  observe: () => undefined,
  count(subject) {
    const { genre, kit } = subject;
    const tables = [answers(subject)];
    // The number of clues says something about a shading only where the shading fixes them.
    if (genre.generation.answerPlacesClues) tables.push(histogram(subject));
    if (kit.census) {
      const { id, title, columns } = kit.census;
      tables.push({
        id,
        title,
        columns: Object.entries(columns).map(([key, label]) => ({
          id: key,
          label,
          statistic: 'exact',
        })),
        rows: kit.census.rows(),
      });
    }
    return tables;
  },
};
