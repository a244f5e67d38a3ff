import type { JSX } from 'preact';
import type { Phrase } from '../../board/language.js';
import { genreById } from '../../genres/index.js';
import { say } from './messages.js';
import './swatch.css';

/** What a colour's mark is called in a genre. */
export function markName(genre: string, white: boolean): Phrase {
  if (genreById(genre).marksWhite) return white ? say.whiteStone : say.blackStone;
  return white ? say.dot : say.shade;
}

export function MarkSwatch({ genre, white }: { genre: string; white: boolean }): JSX.Element {
  return <span class={`pen${white ? ' dot' : ''}${genreById(genre).marksWhite ? ' stone' : ''}`} />;
}
