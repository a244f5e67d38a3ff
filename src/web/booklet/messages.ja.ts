import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

const saved = (pages: number, puzzles: number): string =>
  `${puzzles}問、${pages}ページのPDFを保存しました。`;

translate<typeof say>('booklet', 'ja', {
  title: '冊子を作る',
  about:
    'ルール、難易度つきの問題、解答をまとめたPDFを作ります。家庭での印刷にも入稿にも使えます。',
  cancel: '中止',

  add: '問題を加える',
  paste: '貼り付け・ファイル',
  list: '1問、または1行に1つのリンク',
  current: 'いま解いている問題',
  difficulty: '難易度',
  howMany: '問題数',
  generate: '生成する',
  generated: (puzzles) => `新しい問題を${puzzles}問、冊子に加えました。`,
  notGenerated: (cause) => `冊子の問題をこれ以上作れませんでした（${cause}）。`,
  full: (most) => `冊子に入るのは${most}問までなので、加えませんでした。`,

  count: (puzzles) => `${puzzles}問`,
  empty: '加えた問題がここに並びます。',
  clear: 'すべて外す',
  earlier: (number) => `${number}番を前へ`,
  edit: (number) => `${number}番の名前を変える`,
  remove: (number) => `${number}番を外す`,
  removed: (number) => `${number}番を冊子から外しました。`,
  removedAll: (puzzles) => `${puzzles}問を冊子から外しました。`,
  unreadable: (cause) => `この問題は読み込めません（${cause}）。`,
  puzzleTitle: '問題のタイトル',
  puzzleAuthor: '問題の作者',
  done: '完了',

  layOut: 'レイアウト',
  bookTitle: 'タイトル',
  bookAuthor: '著者',
  copyright: '著作権表示のページ（任意）',
  otherSize: 'その他のサイズ',
  size: '幅と高さ（170x240mm、6x9inなど）',
  gutter: 'とじしろ（mm）',
  perPage: '1ページの問題数',
  answers: '解答',
  atTheBack: '巻末',
  worked: '解説つき',
  leftOut: '載せない',
  chapters: '章立て',
  noChapters: 'なし',
  byGenre: '種類別',
  byDifficulty: '難易度別',
  withMarks: '問題についていた書き込みも印刷する',
  qr: '問題を開くQRコードをつける',
  site: '開くShadewrightのアドレス（空欄ならpuzz.link）',

  save: 'PDFを保存',
  saved,
  savedSoFar: (pages, puzzles) => `${saved(pages, puzzles)}生成中だった問題は入っていません。`,
  notSaved: (cause) => `冊子を保存できませんでした（${cause}）。`,
  flawed: (numbers) =>
    `${numbers.join('、')}番は唯一解と確認できませんでした。冊子にもそう記しています。`,
  unsettled: (numbers) =>
    `${numbers.join('、')}番は、プレビューでは確認の途中で探索を打ち切りました。解答つきのPDFでは最後まで探索します。`,
  note: (warning) => `注意：${warning}。`,

  preview: 'プレビュー',
  nothingToPreview: '問題を加えると、ここにページが表示されます。',
  layingOut: 'ページを組んでいます',
  noPreview: (cause) => `ページを組めません（${cause}）。`,
  page: (number) => `${number}ページ`,
  pagesShown: (shown, pages) => `全${pages}ページ中 ${shown.join('–')}ページ`,
  previous: '前のページ',
  next: '次のページ',
  turn: '表示するページ',
});
