import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('tube-lines', 'ja', {
  tooLongName: '長すぎる温度計',
  tooLong: (line, need, hasSome) =>
    need < 1
      ? `${line}にはもう入りません`
      : `${line}には${hasSome ? 'あと' : ''}${need}個しか入りません`,
  outOfReach: (limit, cells) => `${limit}。${cells}は球から遠すぎるので白です`,
  neededName: '欠かせない温度計',
  needed: (line, target, outside, tube) =>
    `${line}には${target}個必要ですが、${tube}のほかに${outside > 0 ? `は${outside}個までしか入りません` : '入る場所はありません'}`,

  fillingsName: '列の塗り方',
  fillings: (line, ways) => `${line}の残りの塗り方は${ways}通りです`,

  twoLinesName: '二つの列の差',
  needs: (one, need, other, otherNeed) =>
    `${one}にはあと${need}個、${other}にはあと${otherNeed}個必要です`,
  leadOnlyFrom: (bulbs, _, line, most) =>
    `${line}のほうを多くできるのは${bulbs}からの温度計だけで、差は${most}個までです`,
  noSlack: (line) => `どの温度計も、できるだけ${line}が多くなるように塗るしかありません`,
  noLead: (one, other) => `どの温度計でも、${one}が${other}より多くなることはありません`,
  leadLost: (cell, isShaded, line) =>
    `${cell}を${isShaded ? '白にする' : '塗る'}と、${line}が足りなくなります`,
});
