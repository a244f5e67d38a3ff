import { signal } from '@preact/signals';
import * as v from 'valibot';
import { messageOf } from '../../board/errors.js';
import type { Phrase } from '../../board/language.js';
import { readLink } from '../../formats/puzzlink.js';
import { GENRES } from '../../genres/all.js';
import { notify } from '../shell/notices.js';
import { currentPuzzle, opening, type Opening } from '../shell/opening.js';
import { preference } from '../shell/preferences.js';
import { caution, openText, reported } from '../shell/reading.js';
import { route } from '../shell/route.js';
import { Sitting } from './sitting.js';

const FIRST_SIZE = { width: 10, height: 10 };

const badLink = (cause: string): Phrase => ({
  en: `That link could not be opened: ${cause}.`,
  ja: `リンクを開けませんでした: ${cause}`,
});

const lastAddress = preference('last', v.string(), '');

/** The game on the play screen. It outlasts a visit to another screen. */
export const sitting = signal<Sitting>();

let latest: Opening | undefined;

/** Puts a puzzle on the board and its link in the address bar. */
async function seat(wanted: Opening, entry: 'pushState' | 'replaceState'): Promise<void> {
  latest = wanted;
  const next = await Sitting.open(wanted);
  if (latest !== wanted) return;
  sitting.value = next;
  currentPuzzle.value = next.session.game.value.puzzle;
  lastAddress.value = next.address;
  const stillHere = ['', 'play'].includes(route.value[0]);
  const url = next.address + (stillHere ? '' : location.hash);
  history[location.search === next.address ? 'replaceState' : entry](null, '', url);
  if (stillHere) route.value = [''];
}

/** Opens what another part of the app asked for, if anything. */
export function takeOpening(): boolean {
  const wanted = opening.peek();
  if (!wanted) return false;
  opening.value = undefined;
  void seat(wanted, 'pushState');
  return true;
}

/** Opens the puzzle in the address bar, or else the last one played, or else a first one. */
export async function followAddress(): Promise<void> {
  const [screen, file] = route.value;
  if (screen === 'play' && file) {
    if (await reported(() => openText(decodeURIComponent(file)))) return;
  }
  if (location.search === sitting.value?.address) return;
  // Sites add tracking parameters to a bare address; only a path is meant as a puzzle.
  const linked = /\/|%2f/i.test(location.search) ? location.search : '';
  const wanted = read(linked) ?? read(lastAddress.value) ?? (await firstPuzzle());
  await seat(wanted, 'replaceState');
}

function read(address: string): Opening | undefined {
  if (!address) return undefined;
  try {
    const { puzzle, warnings } = readLink(address);
    for (const warning of warnings) notify(caution(warning), 'problem');
    return { puzzle };
  } catch (error) {
    notify(badLink(messageOf(error)), 'problem');
    return undefined;
  }
}

async function firstPuzzle(): Promise<Opening> {
  const { bankedPuzzles } = await import('../../generate/bank.js');
  const [puzzle] = await bankedPuzzles(GENRES[0].id, FIRST_SIZE, 'easy');
  return { puzzle, difficulty: 'easy' };
}
