import { translate } from '../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('genres', 'ja', {
  unknown: (id, ids) =>
    `「${id}」というパズルには対応していません。使えるのは${ids.join('、')}です`,
  notAPuzzle: '問題のデータには、種類、幅、高さ、ヒントが必要です',
  noGenre: '問題にパズルの種類がありません',
  badSize: '問題の幅と高さは数にしてください',
  badClues: (cells) => `ヒントは1マスに一つ、${cells}個並べてください`,
  badClue: (place, genre) => `${place}の内容は、空でも${genre}のヒントでもありません`,
  badReadings: 'ルールの解釈は一覧にしてください',
  unknownReading: (genre, reading) => `${genre}に${reading}という解釈はありません`,
  notText: (field) => `問題の${field}は文字列にしてください`,
});
