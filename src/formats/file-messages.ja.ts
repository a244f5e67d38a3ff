import { translate } from '../board/catalogue.js';
import type { say } from './file-messages.js';

translate<typeof say>('formats-files', 'ja', {
  genreNeeded: (ids) => `パズルの種類が書かれていません（${ids.join('、')}）`,
  genreGuessed: (genre, words) => `${words}から種類を${genre}と推測し、通常のルールで扱います`,
  notAClue: (word, place, genre) => `${place}の${word}は${genre}のヒントとして読めません`,
  markOnGiven: (place) => `${place}は最初から決まっているマスなので、書き込みは読み込みません`,
  badCross: (cross) => `${cross}個目の×印が、となり合う2マスの間にありません`,

  damagedJson: (detail) => `JSONが壊れています: ${detail}`,
  jsonList: 'JSONが配列になっています。オブジェクトを一つ、または1行に一つにしてください',
  earlierError: (error) => `前のコマンドがここで失敗しています: ${error}`,
  jsonNoPuzzle: 'JSONに"clues"も"url"もないため、問題として読めません',
  jsonVersion: (version, latest) =>
    `JSONのバージョンが${version}です。この版で読めるのは1から${latest}までです`,
  clueOffBoard: (place) => `${place}のヒントが盤の外にあります`,
  twoClues: (place) => `${place}にヒントが二つあります`,
  staleUrl: '"url"がJSONのほかの内容と合わないため、無視します',
  unusedField: (field, genre) => `"${field}"は${genre}では使わないため、読み込みません`,
  fieldMissing: (field) => `JSONに"${field}"がありません`,
  fieldWrong: (field, wanted) => `JSONの"${field}"は${wanted}にしてください`,
  wholeNumber: '整数',

  fileHead: 'pzprv3ファイルの最初の4行は、pzprv3、種類、行数、列数です',
  grid: '盤面',
  answerGrid: '解答の盤面',
  roomGrid: '部屋の盤面',
  borderGrid: '部屋の境界線',
  crossGrid: '×印',
  rowsLacking: (part, found, wanted) => `${part}が${wanted}行のうち${found}行で終わっています`,
  rowLength: (row, part, found, wanted) =>
    `${part}の${row}行目が${found}マスです。${wanted}マスのはずです`,
  rowsBeyond: (height) => `ファイルに書かれた行数（${height}）より多くの行があります`,
  badEntry: (word, place, part, allowed) =>
    `${part}の${place}にある${word}は読めません。使えるのは ${allowed} です`,
  roomCount: (word) => `部屋の数が書かれるはずの行に${word}があります`,
  dotsDropped: 'マスの中の点などのメモは読み込みません',
  brokenEscape: (text) => `リンクの${text}にある%エスケープが壊れています`,
  damagedInfo: 'info欄が壊れているため、題名と作者名は読み込みません',
  infoDropped: (parts) => `info欄の${parts.join('、')}は読み込みません`,
  source: '出典',
  difficulty: '難易度',
  comment: 'コメント',

  puzzlink: 'puzz.linkのリンク',
  penpa: 'Penpa+の解答用リンク',
  textGrid: 'テキストの盤面',
  title: '題名',
  author: '作者名',
  readings: 'ルール解釈',
  marks: '書き込み',
  crosses: '×印',
  cannotHold: (format, lost) => `${format}には${lost.join('、')}を保存できません`,
  notOnPuzzlink: (genre, format) =>
    `puzz.linkには${genre}がないため、${format}にはできません。penpa、text、jsonを使ってください`,
  noCheck: (cause) => `${cause}ため、リンクに正解判定は付きません`,
  multiple: '解が複数ある',
  none: '解がない',
  unknown: '唯一解と確かめる前に探索を打ち切った',
  notText: '読み込むテキストは文字列にしてください',
  badReadOptions: 'genreは文字列、readingsは配列にしてください',
  badCrosses: 'crossesはマスの組の配列にしてください',
});
