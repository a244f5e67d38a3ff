import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { DIFFICULTY_NAMES } from '../../explain/difficulty.js';
import { entryOf } from '../../genres/index.js';
import { dailyDifficulty } from '../../play/daily.js';
import type { Save } from '../../play/save.js';
import { onDemand } from '../shell/on-demand.js';
import { openPuzzle } from '../shell/opening.js';
import { t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { Icon } from '../ui/icons.js';
import { activeGame } from './current.js';
import { makeDaily } from './making.js';
import { say } from './messages.js';
import { saves } from './saves.js';
import { today } from './today.js';

const GenreList = onDemand(async () => (await import('../ui/genre-choice.js')).GenreList);

/** One that has been started is opened from its save, so an update cannot change it. */
async function openDaily(genre: string): Promise<void> {
  const day = today.value;
  const save = (await dailiesOf(day)).get(genre);
  if (save) openPuzzle(save.puzzle);
  else await makeDaily(genre, day);
}

async function dailiesOf(day: string): Promise<Map<string, Save>> {
  const games = [...(await saves.all()).records.values()].filter(({ daily }) => daily === day);
  return new Map(games.map((save) => [save.puzzle.genre, save]));
}

/** Today's puzzle in one genre, and the way to the others. Each is ticked once it is solved. */
export function Dailies({ genre, onPick }: { genre: string; onPick?: () => void }): JSX.Element {
  const day = today.value;
  const begun = useSignal(new Map<string, Save>());
  const listing = useSignal(false);
  useEffect(
    () => void dailiesOf(day).then((found) => (begun.value = found)),
    [day, listing.value, activeGame.value?.solve.value],
  );
  const tick = (id: string): JSX.Element | undefined =>
    begun.value.get(id)?.solve && (
      <span class="good">
        <Icon name="check" />
        <span class="unseen">{t(say.solved)}</span>
      </span>
    );
  const pick = (id: string): void => {
    listing.value = false;
    onPick?.();
    void openDaily(id);
  };
  const title = t(say.today(DIFFICULTY_NAMES[dailyDifficulty(day)]));
  return (
    <div class="dailies" role="group" aria-label={title}>
      <p class="eyebrow" aria-hidden="true">
        {title}
      </p>
      <div class="row">
        <Button onClick={() => pick(genre)}>
          {t(entryOf(genre).name)} {tick(genre)}
        </Button>
        <Button onClick={() => (listing.value = true)}>{t(say.otherGenres)}</Button>
      </div>
      {listing.value && (
        <Dialog title={title} onClose={() => (listing.value = false)}>
          <GenreList onPick={pick} aside={tick} />
        </Dialog>
      )}
    </div>
  );
}
