import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { GENRES } from '../../genres/all.js';
import { t } from '../shell/phrases.js';
import { Choice } from './controls.js';
import { say } from './messages.js';

export function GenreChoice({ genre }: { genre: Signal<string> }): JSX.Element {
  return (
    <Choice
      label={t(say.genre)}
      value={genre.value}
      options={GENRES.map(({ id, wording }) => ({ value: id, text: t(wording.name) }))}
      onChange={(id) => (genre.value = id)}
    />
  );
}
