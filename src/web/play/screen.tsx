import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { genreById } from '../../genres/index.js';
import { readAddress } from '../../play/address.js';
import { gameOf } from '../../play/game.js';
import { currentPuzzle, opening } from '../shell/opening.js';
import { t } from '../shell/phrases.js';
import { Session } from '../surface/session.js';
import { PlaySurface } from '../surface/surface.js';

const EXAMPLE = '?tapa/3/3/j8j';

export default function PlayScreen(): JSX.Element {
  const session = useMemo(() => {
    currentPuzzle.value = opening.value?.puzzle ?? readAddress(location.search || EXAMPLE).puzzle;
    return new Session(gameOf(currentPuzzle.value));
  }, [opening.value]);
  return (
    <div class="page stack">
      <h1>{t(genreById(session.game.value.puzzle.genre).wording.name)}</h1>
      <PlaySurface session={session} />
    </div>
  );
}
