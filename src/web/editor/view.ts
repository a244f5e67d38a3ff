import { batch, signal } from '@preact/signals';
import type { Remedy } from '../../set/remedies.js';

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

export function flipAnswers(): void {
  previewed.value = undefined;
  severalView.value = severalView.value === 'first' ? 'second' : 'first';
}

export const VIEW_WORDS = {
  show: { en: 'Show', ja: '表示' },
  shared: { en: 'Shared', ja: '共通' },
  first: { en: 'Answer 1', ja: '解1' },
  second: { en: 'Answer 2', ja: '解2' },
  answer: { en: 'Answer', ja: '解' },
  heat: { en: 'Heat map', ja: '難所' },
  path: { en: 'Path', ja: '手順' },
  own: { en: 'My marks', ja: '試し解き' },
};
