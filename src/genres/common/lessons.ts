import type { Phrase } from '../../board/language.js';

/** The lessons that read the same in every genre. Each genre gives its own examples. */
export const COMMON_LESSONS = {
  whatIf: {
    en: 'When no pattern applies, pick a cell where the board is tight and suppose one colour. Follow only what is forced. If a rule breaks, the supposition was wrong and the cell has the other colour. If nothing breaks within a few cells, you have learned nothing: rub it out and try elsewhere.',
    ja: '使える手筋がないときは、窮屈な場所のマスを一つ選び、色を仮定します。確実に決まるマスだけをたどり、ルールに反したら仮定は誤りで、そのマスは反対の色です。数マス進めても矛盾しなければ何もわからないので、消して別の場所を試します。',
  },
  caseSplit: {
    en: 'Take a clue with only a few ways left and follow each of them a little way. One of them must be right. So if every way either breaks a rule or gives some cell the same colour, that cell has that colour, even though you still do not know which way holds.',
    ja: '残りの可能性が少ないヒントを選び、それぞれを少し先まで進めます。どれか一つは必ず正しいので、矛盾しないすべての場合で同じ色になるマスがあれば、どれが正しいかわからなくても、そのマスは決まります。',
  },
  nestedWhatIf: {
    en: 'Sometimes a supposition stalls before it breaks anything. Keep it, and try a second what-if inside it. When the inner one fails, its cell is settled for as long as the outer supposition stands, and you can carry on. If that leads to a broken rule, the outer supposition was wrong.',
    ja: '仮定を進めても、矛盾する前に止まってしまうことがあります。そのときは仮定を残したまま、中でもう一つ仮定します。内側が矛盾すれば、外側の仮定のもとでそのマスが決まり、先へ進めます。その先でルールに反したら、外側の仮定が誤りです。',
  },
} satisfies Record<string, Phrase>;
