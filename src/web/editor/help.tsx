import type { JSX } from 'preact';
import { genreById } from '../../genres/index.js';
import { t } from '../shell/phrases.js';
import { Keys, type KeyRow } from '../surface/key-list.js';
import { say } from './messages.js';

const KEYS: readonly KeyRow[] = [
  ['← →', say.keyMove],
  ['Enter', say.keyEnd],
  ['⌫ Del', say.keyErase],
  ['E', say.keyTest],
  ['F', say.keyFlip],
  ['Z Y', say.keyUndo],
];

export function Help({ genre }: { genre: string }): JSX.Element {
  const { wording, spelling } = genreById(genre);
  const isList = spelling.shape === 'list';
  const rows: KeyRow[] = [
    ['0–9', isList ? say.typeList : say.typeNumber],
    ['?', isList ? say.typeQuestion : say.typeCircle],
    ...KEYS,
  ];
  return (
    <>
      <p>{wording.rules.map(t).join(' ')}</p>
      <Keys rows={rows} />
    </>
  );
}
