import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('shell', 'ja', {
  dismiss: '閉じる',
  undo: '元に戻す',
  noLanguage: '言語を読み込めませんでした。接続を確かめて、もう一度お試しください。',
  screens: '画面',
  play: '解く',
  learn: '学ぶ',
  games: '記録',
  set: '作る',
  print: '印刷',
  lab: '実験',
  failed: 'この画面を表示できませんでした',
  reload: '再読み込み',
  notLoaded: (cause) => `画面の一部を読み込めませんでした: ${cause}`,
  noWorker: (cause) => `バックグラウンドの処理を実行できませんでした${cause && `（${cause}）`}`,
  localOnly:
    'このリンクはこのコンピューターでしか開けません。ほかの人は、自分のShadewrightの「開く」に貼り付けると遊べます。',

  settings: '設定',
  language: '言語',
  theme: 'テーマ',
  auto: '自動',
  light: 'ライト',
  dark: 'ダーク',
  showErrors: 'ルール違反をすぐに示す',
  showProgress: '済んだ数字を薄くし、かたまりの大きさを示す',
  showCoordinates: '行と列の番号を表示する',
  showTimer: '時間を表示する',
});
