import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { hasReading, withReading } from '../../board/puzzle.js';
import { genreById } from '../../genres/index.js';
import { openPuzzle } from '../shell/opening.js';
import { t } from '../shell/phrases.js';
import type { Appraisal } from '../surface/solver.js';
import { startSolver } from '../surface/start-solver.js';
import { Switch } from '../ui/controls.js';
import type { Sitting } from './sitting.js';

const SAY = {
  rules: { en: 'Rules', ja: 'ルール' },
  marking: {
    en: 'Press a cell to shade it, and again to dot it as white.',
    ja: 'マスを押すと黒になり、もう一度押すと白の印（点）になります。',
  },
  learn: { en: 'Rules in pictures, and techniques', ja: '図解ルールと手筋' },
  none: { en: 'This puzzle has no answer.', ja: 'このパズルには答えがありません。' },
  multiple: {
    en: 'This puzzle has more than one answer. Any of them counts.',
    ja: 'このパズルには答えが複数あります。どれでも正解になります。',
  },
  stricter: {
    en: 'This puzzle has more than one answer, but exactly one under the stricter reading below.',
    ja: 'このパズルには答えが複数ありますが、下の厳しい解釈では1つに決まります。',
  },
};

const appraiser = startSolver();

/** The rules, and anything amiss with the puzzle. */
export function About({ sitting }: { sitting: Sitting }): JSX.Element {
  const { puzzle, marks, moves } = sitting.session.game.value;
  const { wording, readings } = genreById(puzzle.genre);
  const appraisal = useSignal<Appraisal>();
  // A puzzle from elsewhere is solved and graded, but not until it is played.
  const wanted = moves.length > 0 && !sitting.labels.peek().difficulty;
  useEffect(() => {
    if (!wanted) return undefined;
    const take = (found?: Appraisal): void => {
      appraisal.value = found;
      if (found?.difficulty)
        sitting.labels.value = { ...sitting.labels.value, difficulty: found.difficulty };
    };
    appraiser.run((api) => api.appraise(puzzle)).then(take, () => take());
    return () => appraiser.cancel();
  }, [wanted]);

  const { status, reading } = appraisal.value ?? {};
  const flaw = reading ? SAY.stricter : (status === 'none' || status === 'multiple') && SAY[status];
  const disputed = puzzle.clues.some((clue) => clue?.includes('?')) ? readings : [];
  return (
    <section class="rules" aria-labelledby="rules">
      <p role="status" class="flaw">
        {flaw && t(flaw)}
      </p>
      <h2 id="rules" class="eyebrow">
        {t(SAY.rules)}
      </h2>
      <ol>
        {wording.rules.map((rule) => (
          <li key={rule.en}>{t(rule)}</li>
        ))}
      </ol>
      <p class="muted">{t(SAY.marking)}</p>
      {disputed.map(({ id, description }) => (
        <Switch
          key={id}
          label={t(description)}
          checked={hasReading(puzzle, id)}
          onChange={(on) =>
            openPuzzle(withReading(puzzle, id, on), moves.length > 0 ? { marks } : {})
          }
        />
      ))}
      <a href={`#learn/${puzzle.genre}`}>{t(SAY.learn)}</a>
    </section>
  );
}
