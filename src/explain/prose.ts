import type { Phrase } from '../board/language.js';
import { sentences } from '../parts/words.js';
import type { Ending, Step } from './types.js';

const MOST_SPELLED_OUT = 3;

export const SEARCH_WORDS: Phrase = {
  en: 'No short argument was found here, but a full search shows that the other colour leads to no answer.',
  ja: '短い理由は見つかりませんが、すべて調べると、反対の色では解がありません。',
};

export const ENDING_WORDS: Readonly<Record<Ending, Phrase>> = {
  solved: { en: 'The puzzle is solved.', ja: '完成です。' },
  stuck: {
    en: 'This rung can prove nothing more from here.',
    ja: 'この段階の手筋では、これ以上決まりません。',
  },
  multiple: {
    en: 'The puzzle has more than one answer, and they disagree on every cell that is left.',
    ja: '解が複数あり、残りのマスは解によって異なります。',
  },
  none: { en: 'The puzzle has no answer.', ja: 'この問題には解がありません。' },
  unknown: {
    en: 'The limit on effort was reached before the next step was found.',
    ja: '次の一手が見つかる前に、計算の上限に達しました。',
  },
};

const lowerFirst = (text: string): string => text[0].toLowerCase() + text.slice(1);

/** A chain as running text. An inner what-if is set in brackets. */
export function chainWords(chain: readonly Step[]): Phrase {
  const parts = chain.map(({ text, why, move, chain: inner }, index) => {
    if (inner) return { en: `[${why.en}] ${move.en}`, ja: `［${why.ja}］${move.ja}` };
    const follows = index === 1 && chain[index].cells.length > 0;
    return follows ? { en: `Then ${lowerFirst(text.en)}`, ja: `すると、${text.ja}` } : text;
  });
  return { en: parts.map(({ en }) => en).join(' '), ja: parts.map(({ ja }) => ja).join('') };
}

export function casesWords(cases: readonly (readonly Step[])[], cells: Phrase): Phrase[] {
  const each = cases.map((chain, index) => {
    const { en, ja } = chainWords(chain);
    return { en: `Case ${index + 1}: ${lowerFirst(en)}`, ja: `場合${index + 1}：${ja}` };
  });
  const closing = {
    en: `every case that does not fail agrees on ${cells.en}`,
    ja: `矛盾しないどの場合でも、${cells.ja}の色は変わりません`,
  };
  return [...each, closing];
}

/** Why each dropped way fails. Ways that fail alike share a sentence. */
export function clashWords(failures: readonly { way: Phrase; clash: Phrase }[]): Phrase[] {
  const clashes = new Map(failures.map(({ clash }) => [clash.en, clash]));
  return Array.from(clashes.values(), (clash) => {
    const ways = failures.filter((other) => other.clash.en === clash.en).map(({ way }) => way);
    const [first, ...rest] = ways.map(({ en }) => en);
    const others = rest.length > 0 ? `; so would ${rest.join(', or ')}` : '';
    const ja = ways.map((way) => way.ja).join('か、');
    return sentences({ en: `${first} would ${clash.en}${others}`, ja: `${ja}と、${clash.ja}` });
  });
}

/** What is left once `dropped` ways are gone, and the `cells` on which it agrees. */
export function agreementWords(kept: readonly Phrase[], dropped: number, cells: Phrase): Phrase {
  const [{ length }, isRest] = [kept, dropped > 0];
  if (length === 1)
    return { en: `that leaves ${kept[0].en}`, ja: `残るのは、${kept[0].ja}場合だけです` };
  const spelled = !isRest && length <= MOST_SPELLED_OUT;
  const en = spelled ? ` (${kept.map((way) => way.en).join('; or ')})` : '';
  const ja = spelled ? `（${kept.map((way) => way.ja).join('／')}）` : '';
  const subject = isRest ? `the other ${length}` : length === 2 ? 'both' : `all ${length}`;
  return {
    en: `${subject}${en} agree on ${cells.en}`,
    ja: `${isRest ? '残る' : 'この'}${length}通り${ja}のどれでも、${cells.ja}の色は変わりません`,
  };
}
