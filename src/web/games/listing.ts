import { ShadewrightError } from '../../board/errors.js';
import { identityOf } from '../../genres/identity.js';
import { withGenres } from '../../genres/index.js';
import { validatePuzzle } from '../../genres/validate.js';
import type { Save } from '../../play/save.js';
import { saves } from '../play/saves.js';
import type { Listing } from '../shell/storage/record-store.js';

/** Whether a save holds the puzzle that it is filed under. Asking loads its genre. */
export async function isSound(key: string, { puzzle }: Save): Promise<boolean> {
  try {
    return await withGenres(() => identityOf(validatePuzzle(puzzle)) === key);
  } catch (error) {
    if (error instanceof ShadewrightError) return false;
    throw error;
  }
}

/** The games that have been played, latest first, and the keys of those that cannot be read. */
export async function listGames(): Promise<Listing<Save>> {
  const { records, unreadable } = await saves.all();
  const played = [...records].filter(([, { moves, solve }]) => moves.length > 0 || solve);
  const sound = await Promise.all(played.map(([key, save]) => isSound(key, save)));
  return {
    records: new Map(
      played.filter((_, at) => sound[at]).sort(([, a], [, b]) => b.updated - a.updated),
    ),
    unreadable: [...unreadable, ...played.filter((_, at) => !sound[at]).map(([key]) => key)],
  };
}
