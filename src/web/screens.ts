import type { ComponentType } from 'preact';
import type { Phrase } from '../board/language.js';

export interface Screen {
  /** Its address is `#id`, or `#id/more`, which it reads from `route`. */
  readonly id: string;
  readonly name: Phrase;
  /** The module's default export is the screen, which holds the page's one `h1`. */
  readonly load: () => Promise<{ default: ComponentType }>;
}

/** In the order of the menu. The first is the home screen. */
export const SCREENS: readonly Screen[] = [
  { id: 'play', name: { en: 'Play', ja: '解く' }, load: () => import('./play/screen.js') },
  { id: 'learn', name: { en: 'Learn', ja: '学ぶ' }, load: () => import('./learn/screen.js') },
  { id: 'games', name: { en: 'Games', ja: '記録' }, load: () => import('./games/screen.js') },
  { id: 'set', name: { en: 'Set', ja: '作る' }, load: () => import('./editor/screen.js') },
  { id: 'print', name: { en: 'Print', ja: '印刷' }, load: () => import('./booklet/screen.js') },
  { id: 'lab', name: { en: 'Lab', ja: '実験' }, load: () => import('./lab/screen.js') },
];
