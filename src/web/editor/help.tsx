import type { JSX } from 'preact';
import { genreById } from '../../genres/index.js';
import { t } from '../shell/phrases.js';
import { Keys, type KeyRow } from '../surface/key-list.js';

const TYPING = {
  circle: { en: 'Type a number: 1 then 2 is twelve', ja: '数字を入力（1、2と続けると12）' },
  list: { en: 'Type a clue: 1 then 2 is 1,2', ja: 'ヒントを入力（1、2と続けると1,2）' },
};
const QUESTION = {
  circle: { en: 'A blank circle (O works too)', ja: '数字のない丸（Oでも可）' },
  list: { en: 'A run of any length', ja: '長さのわからない数' },
};
const KEYS: readonly KeyRow[] = [
  ['← →', { en: 'Move', ja: '移動' }],
  ['Enter', { en: 'End the clue, so the next key starts anew', ja: '入力を確定する' }],
  ['⌫ Del', { en: 'Take back a digit; erase the clue', ja: '1文字消す、ヒントを消す' }],
  ['E', { en: 'Switch between setting and test-solving', ja: '作成と試し解きを切り替える' }],
  ['F', { en: 'Flip between two answers', ja: '2つの解を切り替える' }],
  ['Z Y', { en: 'Undo; redo', ja: '戻す、進む' }],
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
