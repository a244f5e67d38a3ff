import { batch, signal } from '@preact/signals';
import type { Remedy } from '../../../set/remedies.js';

const NO_LINE = -1;

/** What the board shows besides the clues. Each kind of verdict remembers its own. */
export const severalView = signal<'shared' | 'first' | 'second' | 'own'>('shared');
export const uniqueView = signal<'answer' | 'heat' | 'path' | 'own'>('answer');

/** The step of the path on show, from 0. */
export const stepShown = signal(0);

/** The line of that step's what-if on show. With none, the board shows where to look. */
export const lineShown = signal(NO_LINE);

export function showStep(index: number): void {
  batch(() => {
    stepShown.value = index;
    lineShown.value = NO_LINE;
  });
}

/** A remedy being looked at, and not yet applied. */
export const previewed = signal<Remedy>();

export function endPreview(): void {
  previewed.value = undefined;
}

export function flipAnswers(): void {
  endPreview();
  severalView.value = severalView.value === 'first' ? 'second' : 'first';
}
