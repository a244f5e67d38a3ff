import { translate } from '../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('api', 'ja', {
  notOneOf: (name, choices, given) =>
    `${name}には${choices.join('、')}のいずれかを指定してください（${given}は使えません）`,
  notPositive: (name, given) =>
    `${name}には0より大きい数を指定してください（${given}は使えません）`,
  notAFunction: (name) => `${name}には関数を指定してください`,
  theText: (text) => `文字列「${text}」`,
  anObject: 'オブジェクト',
  noEngine: (genre, engine, engines) =>
    `${genre}にエンジン「${engine}」はありません。使えるのは${engines.join('、')}です`,
  offBoard: (row, col, rows, cols) => `${row}行${col}列は、${rows}行${cols}列の盤面の外です`,
});
