import { translate } from '../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('set', 'ja', {
  sites: '配置',
  sitesHint: 'ヒントを置くマスに印をつけます。印がなければ、どこにでも置かれます。',
  locks: '固定',
  locksHint: 'そのまま残したいヒントを押します。',
  shaded: '黒',
  shadedHint: '答えで黒にしたいマスを塗ります。',
  white: '白',
  whiteHint: '答えで白にしたいマスを塗ります。',

  put: (clue, where) => `${where}に${clue}を置く`,
  remove: (clue, where) => `${where}の${clue}を消す`,
  replace: (old, where, clue) => `${where}の${old}を${clue}に変える`,
});
