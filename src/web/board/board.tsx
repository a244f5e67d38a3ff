import type { JSX } from 'preact';
import { language } from '../shell/phrases.js';
import { showCoordinates } from '../shell/preferences.js';
import { BoardView, type BoardProps } from './view.js';

/** A board as the app's settings have it. */
export function Board(props: BoardProps): JSX.Element {
  return <BoardView {...props} lang={language.value} coordinates={showCoordinates.value} />;
}
