import { translate } from '../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('generate', 'ja', {
  board: (width, height, genre) => `${width}×${height}の${genre}`,
  ofDifficulty: (board, difficulty) => `難易度「${difficulty}」の${board}`,
  atRung: (board, rung) => `段階「${rung}」の${board}`,

  difficulty: '難易度',
  rung: '段階',
  symmetryOption: '対称',
  symmetry: '対称形',
  questionMarks: '「?」',

  badSize: (width, height, min, max) =>
    `${width}×${height}の問題は作れません。縦横とも${min}から${max}までです`,
  twoGrades: '難易度と段階は、どちらか一方だけ指定してください',
  notAmong: (name, value, choices) =>
    `${name}「${value}」の問題は作れません。${choices.join('、')}から選んでください`,
  notSquare: (width, height) => `90度回転対称には正方形の盤面が必要です（${width}×${height}）`,
  notGranted: (genre, wish) => `${genre}では${wish}を指定できません`,
  badSeed: 'シードは文字列か数で指定してください',
  badIndex: (index) => `問題の番号は0以上の整数です（${index}）`,
  badCount: (count) => `問題数は1以上の整数です（${count}）`,

  cancelled: '作成を中止しました',
  timedOut: (seconds) => `${seconds}秒以内に問題ができませんでした`,
  notFound: (order) => `${order}は見つかりませんでした。大きさか難しさを変えてみてください`,
  tooFew: (made, order) => `${order}は${made}問しか見つかりません。盤面を大きくしてみてください`,
});
