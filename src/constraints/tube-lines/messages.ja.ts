import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('tube-lines', 'ja', {
  tooLongName: '長すぎる温度計',
  tooLong: (line, need, hasSome) =>
    `${line}には${hasSome ? 'あと' : ''}${need}個しか入らず、温度計はその先まで届きません`,
  neededName: '欠かせない温度計',
  needed: (line, need, hasSome, lacks) =>
    `${line}には${hasSome ? 'あと' : ''}${need}個必要ですが、塗れるマスは${lacks}だけです`,
  onlyOutside: (count, tube) => `${tube}のほかに${count}個`,

  fillingsName: '列の塗り方',
  fillings: (line, ways) => `${line}の残りの塗り方は${ways}通りです`,

  twoLinesName: '二つの列の差',
  needs: (one, need, other, otherNeed) =>
    `${one}にはあと${need}個、${other}にはあと${otherNeed}個必要です`,
  leadOnlyFrom: (tubes, line, most) =>
    `${line}のほうを多くできるのは${tubes}だけで、差は合わせて${most}個までです`,
  noLead: (one, other) => `どの温度計でも、${one}が${other}より多くなることはありません`,
  leadLost: (cell, isShaded, line) =>
    `${cell}を${isShaded ? '白にする' : '塗る'}と、${line}が足りなくなります`,
});
