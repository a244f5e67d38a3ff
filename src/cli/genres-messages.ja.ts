import { translate } from '../board/catalogue.js';
import type { say } from './genres-messages.js';

translate<typeof say>('genres-command', 'ja', {
  entry: (name, summary) => `${name}：${summary}`,
  rules: 'ルール',
  readings: 'ルールの別の解釈',
  rungs: '段（低い順）',
  basic: '基本の手筋',
  advanced: '上級の手筋',
  general: '汎用の手筋',
});
