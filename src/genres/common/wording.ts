import type { Phrase } from '../../board/language.js';

/** What to say for the rules of `plain-rules.ts`. */
export const COMMON_BREACHES: Readonly<Record<string, Phrase>> = {
  'clue-shaded': { en: 'A clue is shaded', ja: 'ヒントのマスが黒くなっています' },
  'shaded-2x2': { en: 'A 2×2 square is all shaded', ja: '黒マスが2×2のかたまりになっています' },
  'white-2x2': { en: 'A 2×2 square is all white', ja: '白マスが2×2のかたまりになっています' },
  'shaded-split': {
    en: 'Some shaded cells are cut off from the rest',
    ja: '黒マスが分断されています',
  },
  'white-split': {
    en: 'Some white cells are cut off from the rest',
    ja: '白マスが分断されています',
  },
};
