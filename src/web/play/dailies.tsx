import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { DIFFICULTY_NAMES } from '../../explain/difficulty.js';
import { GENRES } from '../../genres/all.js';
import { dailyDifficulty, dailyRequest, dayOf } from '../../play/daily.js';
import { puzzleIn, type Save } from '../../play/save.js';
import { openPuzzle } from '../shell/opening.js';
import { t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';
import { sitting } from './current.js';
import { makePuzzle } from './making.js';
import { saves } from './saves.js';

const SAY = {
  today: { en: 'Today’s puzzles', ja: '今日のパズル' },
  solved: { en: 'solved', ja: '正解済み' },
};

/** A button for each genre's puzzle of the day, ticked once it is solved. */
export function Dailies({ onPick }: { onPick?: () => void }): JSX.Element {
  const day = dayOf(new Date());
  const begun = useSignal<Save[]>([]);
  useEffect(() => {
    void saves.all().then(({ records }) => {
      begun.value = [...records.values()].filter(({ daily }) => daily === day);
    });
  }, [day, sitting.value, sitting.value?.session.finished.value]);
  const title = `${t(SAY.today)} · ${t(DIFFICULTY_NAMES[dailyDifficulty(day)])}`;
  return (
    <div class="dailies" role="group" aria-label={title}>
      <p class="eyebrow" aria-hidden="true">
        {title}
      </p>
      <div class="row">
        {GENRES.map(({ id, wording }) => {
          const save = begun.value.find((other) => puzzleIn(other).genre === id);
          const pick = (): void => {
            onPick?.();
            if (save) openPuzzle(puzzleIn(save));
            else void makePuzzle(dailyRequest(id, day), day);
          };
          return (
            <Button key={id} icon={save?.solved ? 'check' : undefined} onClick={pick}>
              {t(wording.name)}
              {save?.solved && <span class="unseen">, {t(SAY.solved)}</span>}
            </Button>
          );
        })}
      </div>
    </div>
  );
}
