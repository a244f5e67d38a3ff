import { translate } from '../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('explain', 'ja', {
  easy: 'やさしい',
  medium: 'ふつう',
  hard: 'むずかしい',
  expert: '上級',
  extreme: '超上級',

  whatIfName: '仮定',
  caseSplitName: '場合分け',
  nestedWhatIfName: '二重の仮定',
  searchName: '探索',
  supposeName: '仮に置く',
  contradictionName: '矛盾',
  recallName: '前にわかったこと',

  lookAt: (what) => `${what}に注目しましょう。`,
  lookAround: (cell) => `${cell}のあたりに注目しましょう。`,
  conclusion: (moves) => `よって${moves}です。`,
  therefore: (reason, moves) => `${reason}。よって${moves}です`,
  likewise: (sentence, cells) => `${sentence}。続けて${cells}も同じように決まります`,
  argument: (sentences) => sentences.join(''),

  suppose: (moves) => `${moves}だと仮定します`,
  then: (sentence) => `すると、${sentence}`,
  but: (clash) => `これでは${clash}`,
  inner: (argument) => `［${argument}］`,
  case: (number, argument) => `場合${number}：${argument}`,

  either: (clashes) => [...new Set(clashes)].join('。または、'),
  namedWaysFail: (ways, clash) => `${ways.join('か、')}と、${clash}`,
  waysWithFail: (count, cell, colour, clash) =>
    `${cell}が${colour}になる${count}通りでは、${clash}`,
  waysWithoutFail: (count, cell, colour, clash) =>
    `${cell}を${colour}にしない${count}通りでは、${clash}`,
  othersFail: (dropped, _, clash) => `そのうち${dropped}通りでは、${clash}`,
  restAgree: (kept) => `残る${kept}通りには共通するマスがあります`,
  allAgree: (ways, named) =>
    `この${ways}通り${named.length > 0 ? `（${named.join('／')}）` : ''}には共通するマスがあります`,

  notBoth: (cells, colour) => `${cells}の両方を${colour}にはできません`,
  notWith: (one, colour, other, otherColour) =>
    `${one}を${colour}、${other}を${otherColour}にすることは同時にはできません`,
  keep: (text, fact) => `${text}同じ理由で、${fact}。`,
  recalled: (step, fact) => `手順${step}のとおり、${fact}`,
  against: (recalled) => `ところが${recalled}`,

  search: '短い理由は見つかりませんが、すべて調べると、反対の色では解がありません。',

  solved: '完成です。',
  stuck: 'この段階の手筋では、これ以上決まりません。',
  multiple: '解が複数あり、残りのマスは解によって異なります。',
  none: 'この問題には解がありません。',
  unknown: '次の一手が見つかる前に、計算の上限に達しました。',

  wrong: (cells) => `${cells}が間違っています。`,
  noAnswerKeeps: (cells) => `今の印をすべて満たす解はありません。${cells}を直すと解があります。`,
  beyondRung: (cell) => `この段階の手筋では${cell}は決まりません。`,
  disputed: (cell) => `解が複数あり、${cell}の色は解によって異なります。`,
  given: (cell) => `${cell}は最初から決まっているので、示すことはありません`,
  caseHeading: (number) => `場合${number}：`,
  someWaysDo: (ways, moves) => `そのうち${ways}通りでは、はじめから${moves}です`,
  tryWay: (way) => `${way}とします`,
});
