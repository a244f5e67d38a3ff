import { translate } from '../../board/catalogue.js';
import type { say } from './reading-messages.js';

translate<typeof say>('reading', 'ja', {
  caution: (warning) => `開きましたが、注意があります。${warning}。`,
  moreWarnings: (count) => `ほかに${count}件の注意があります。`,
  unreadable: (cause) => `開けませんでした。${cause}。`,
  badLink: (cause) => `リンクを開けませんでした: ${cause}`,
  title: 'パズルを開く',
  text: 'リンクまたはテキスト',
  formats:
    'puzz.linkやPenpa+のリンク、pzprv3、テキスト、CSV、JSONに対応しています。ページに直接貼り付けたりドロップしたりもできます。',
  file: 'ファイルを選ぶ',
  open: '開く',
  which: 'パズルの種類が書かれていません。どれですか？',
});
