import type { JSX } from 'preact';
import type { Phrase } from '../../board/language.js';
import { t } from '../shell/phrases.js';
import { HELP } from './words.js';

const POINTER: readonly Phrase[] = [
  {
    en: 'Click or tap to cycle shaded, dot, blank. Drag to paint. Right-click to dot; a right drag leaves shaded cells alone.',
    ja: 'クリックやタップで、黒・点・未定の順に変わります。ドラッグでまとめて塗れます。右クリックは点で、右ドラッグは黒マスを変えません。',
  },
  {
    en: 'Pinch, or Ctrl and the wheel, to zoom. Two fingers, the wheel or the middle button move a zoomed board.',
    ja: 'ピンチかCtrl＋ホイールで拡大します。拡大中は2本指、ホイール、中ボタンで動かせます。',
  },
];

/** Keys, parted by spaces, and what they do. */
export type KeyRow = readonly [keys: string, does: Phrase];

const KEYS: readonly KeyRow[] = [
  [
    '← ↑ → ↓',
    { en: 'Move; with Shift, repeat the last mark', ja: '移動（Shiftで直前の印を続ける）' },
  ],
  ['Space', { en: 'Shaded, dot, blank', ja: '黒・点・未定' }],
  ['S D Del', { en: 'Shade, dot, clear', ja: '黒、点、消す' }],
  ['X', { en: 'Swap which mark comes first', ja: '黒と点の順を入れ替える' }],
  ['Z Y', { en: 'Undo, redo', ja: '戻す、進む' }],
  ['T K J', { en: 'Begin, keep, discard a trial', ja: '仮置きの開始、確定、破棄' }],
  ['H', { en: 'Hint: where, why, the move', ja: 'ヒント（場所、理由、答え）' }],
  ['W', { en: 'Explain this cell', ja: 'このマスの理由' }],
  ['G', HELP.group],
  ['C', HELP.check],
  ['B', HELP.rewind],
  ['[ ]', { en: 'Previous and next step of a solution', ja: '解き方の前後の手順' }],
  ['+ −', { en: 'Zoom', ja: '拡大、縮小' }],
  ['N O P', { en: 'New, open, pause', ja: '新規、開く、一時停止' }],
  ['Esc', { en: 'Put a hint away', ja: 'ヒントを閉じる' }],
  ['?', { en: 'This list', ja: 'この一覧' }],
];

export function KeyList(): JSX.Element {
  return (
    <>
      {POINTER.map((line) => (
        <p key={line.en}>{t(line)}</p>
      ))}
      <Keys rows={KEYS} />
    </>
  );
}

export function Keys({ rows }: { rows: readonly KeyRow[] }): JSX.Element {
  return (
    <dl class="keys" tabIndex={0}>
      {rows.map(([keys, does]) => (
        <div key={keys}>
          <dt>
            {keys.split(' ').map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{t(does)}</dd>
        </div>
      ))}
    </dl>
  );
}
