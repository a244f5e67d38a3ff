import { COMMON_BREACHES } from '../common/wording.js';
import type { Wording } from '../genre.js';

export const kurottoWording: Wording = {
  name: { en: 'Kurotto', ja: 'クロット' },
  rules: [
    {
      en: 'Shade cells so that each number is the total size of the shaded blocks that share a side with its circle.',
      ja: '数字は、その丸にタテヨコで接する黒マスのかたまりの、マス数の合計です。',
    },
    {
      en: 'A block counts once for a circle, however many of its sides it touches.',
      ja: '同じかたまりが何か所で接していても、数えるのは1回だけです。',
    },
    {
      en: 'Circles are never shaded. A blank circle can have any total.',
      ja: '丸のマスは黒くなりません。数字のない丸の合計はいくつでもかまいません。',
    },
  ],
  breaches: {
    ...COMMON_BREACHES,
    'sum-too-large': {
      en: 'A circle touches more shaded cells than its number',
      ja: '丸に接する黒マスが数字より多くなっています',
    },
    'sum-too-small': {
      en: 'A circle has no room to reach its number',
      ja: '丸に接する黒マスが数字に届きません',
    },
  },
};
