import { signal } from '@preact/signals';
import type { Puzzle } from '../../board/puzzle.js';

/** The booklet's puzzles in order. They stay while other screens are visited. */
export const contents = signal<readonly Puzzle[]>([]);

export function addToBooklet(puzzles: readonly Puzzle[]): void {
  contents.value = [...contents.value, ...puzzles];
}
