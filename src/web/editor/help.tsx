import type { JSX } from 'preact';
import { genreById } from '../../genres/index.js';
import { toolboxOf } from '../../set/tools.js';
import { sentences } from '../shell/phrases.js';
import { Keys, type KeyRow } from '../surface/key-list.js';
import { say } from './messages.js';

const KEYS: readonly KeyRow[] = [
  ['← →', say.keyMove],
  ['Enter', say.keyEnd],
  ['⌫ Del', say.keyErase],
  ['Space', say.keyPlan],
  ['E', say.keyTest],
  ['F', say.keyFlip],
  ['Z Y', say.keyUndo],
];

export function Help({ genre }: { genre: string }): JSX.Element {
  return (
    <>
      <p>{sentences(...genreById(genre).wording.rules)}</p>
      <Keys rows={[...toolboxOf({ genre }).help, ...KEYS]} />
    </>
  );
}
