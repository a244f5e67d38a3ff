import { translate } from '../../board/catalogue.js';
import type { say } from './id-messages.js';

translate<typeof say>('lab-ids', 'ja', {
  apart: '黒マスの隣接禁止',
  between: 'はさまれたマス',
  blank: '丸のないマス',
  'blank-capes': '丸のない岬あり',
  bottleneck: '必ず通る道',
  brute: '総当たり',
  chequer: '市松模様',
  connect: 'つながり',
  corner: 'あと1マスのななめ',
  exit: '伸びる先',
  fast: '高速探索',
  fence: '柵',
  flow: '球から塗る',
  pool: '2×2になる置き方',
  'pool-route': '2×2への道',
  repeat: '白マスと同じ数字',
  run: '3部屋続く白',
  size: 'シマの大きさ',
  space: '広がる余地',
  tetromino: 'テトロミノ',
  'too-long': '長すぎる温度計',
  twin: '同じ形',
  window: '2×2',
});
