import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { GENRES } from '../../genres/index.js';
import { t } from '../shell/phrases.js';
import { Choice } from './controls.js';

const GENRE = { en: 'Genre', ja: '種類' };

export function GenreChoice({ genre }: { genre: Signal<string> }): JSX.Element {
  return (
    <Choice
      label={t(GENRE)}
      value={genre.value}
      options={GENRES.map(({ id, wording }) => ({ value: id, text: t(wording.name) }))}
      onChange={(id) => (genre.value = id)}
    />
  );
}
