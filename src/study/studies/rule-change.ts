import { withReading } from '../../board/puzzle.js';
import { countAnswers } from '../../solve/count.js';
import { without } from '../../solve/rungs.js';
import { boardBudget, rawBoard, verdictOn } from '../boards.js';
import { UNKNOWN } from '../figures.js';
import { climb, counted, isFinished, isUnique, probeOf, UNIQUE } from '../readings.js';
import { column, type Study } from '../study.js';

export const ruleChange: Study = {
  id: 'rule-change',
  name: { en: 'Rule change', ja: '規則の変更' },
  summary: {
    en: 'One rule dropped from the puzzle, against the same rule dropped from the solver alone',
    ja: '規則を問題から外す場合と、解法からだけ外す場合の比較',
  },
  layouts({ kit }) {
    const rule = kit.optionalRule?.rule;
    return [
      {
        id: 'rule-change',
        title: { en: `With and without the rule "${rule}"`, ja: `規則「${rule}」の有無` },
        columns: [
          UNIQUE,
          column('probe', 'share', 'probe'),
          column('unique-changed', 'share', 'unique, rule dropped', '唯一解（規則なし）'),
          column('probe-switched', 'share', 'probe, rule unread', 'probe（規則を使わない）'),
        ],
        plot: { of: 'share' },
      },
      {
        id: 'rule-change-answers',
        title: { en: 'Median number of answers', ja: '解の数の中央値' },
        columns: [
          column('answers', 'median', 'with the rule', '規則あり'),
          column('answers-changed', 'median', 'rule dropped', '規則なし'),
          column('ratio', 'median', 'ratio, board by board', '盤面ごとの比'),
        ],
      },
    ];
  },
  observe(trial) {
    if (!trial.kit.optionalRule) return undefined;
    const { reading, rule } = trial.kit.optionalRule;
    const { puzzle, answer } = rawBoard(trial);
    const changed = withReading(puzzle, reading);
    const [before, after] = [puzzle, changed].map((one) =>
      countAnswers(one, { budget: boardBudget() }),
    );
    const probe = probeOf(puzzle);
    return {
      readings: {
        unique: isUnique(verdictOn(puzzle, answer)),
        probe: isFinished(climb(puzzle, probe, answer)),
        'unique-changed': isUnique(verdictOn(changed, answer)),
        'probe-switched': isFinished(climb(puzzle, without(probe, rule), answer)),
        answers: counted(before),
        'answers-changed': counted(after),
        ratio: before.exact ? counted({ ...after, count: after.count / before.count }) : UNKNOWN,
      },
    };
  },
};
