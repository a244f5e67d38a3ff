import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Puzzle } from '../../board/puzzle.js';
import { readJson, writeJson } from '../../formats/json.js';
import { preference } from '../shell/preferences.js';

const puzzleIn = (json: string): Puzzle => readJson(json).puzzle;

// A record that cannot be read makes the check throw, and the booklet then starts empty.
const Entry = v.pipe(
  v.string(),
  v.check((json) => Boolean(puzzleIn(json))),
);

const remembered = preference('booklet', v.array(Entry), []);

/** The booklet's puzzles in order. Change them with `setBooklet`, which remembers them. */
export const contents = signal<readonly Puzzle[]>(remembered.value.map(puzzleIn));

export function setBooklet(puzzles: readonly Puzzle[]): void {
  contents.value = puzzles;
  remembered.value = puzzles.map((puzzle) => writeJson(puzzle, {}));
}

export function addToBooklet(puzzles: readonly Puzzle[]): void {
  setBooklet([...contents.value, ...puzzles]);
}
