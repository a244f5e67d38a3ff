import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('shell', 'ja', {
  dismiss: '閉じる',
  undo: '元に戻す',
  noLanguage: '言語を読み込めませんでした。接続を確かめて、もう一度お試しください。',
});
