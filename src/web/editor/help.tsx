import type { JSX } from 'preact';
import { genreById } from '../../genres/index.js';
import { t } from '../shell/phrases.js';
import { Keys, type KeyRow } from '../surface/key-list.js';
import { say } from './messages.js';

const TYPING = {
  circle: say.typeNumber,
  list: say.typeList,
};
const QUESTION = {
  circle: say.typeCircle,
  list: say.typeQuestion,
};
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
  const rows: KeyRow[] = [
    ['0–9', TYPING[spelling.shape]],
    ['?', QUESTION[spelling.shape]],
    ...KEYS,
  ];
  return (
    <>
      <p>{wording.rules.map(t).join(' ')}</p>
      <Keys rows={rows} />
    </>
  );
}
