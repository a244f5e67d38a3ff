import { COMMON_BREACHES } from '../common/wording.js';
import type { Wording } from '../genre.js';

export const nurimisakiWording: Wording = {
  name: { en: 'Nurimisaki', ja: 'ぬりみさき' },
  rules: [
    {
      en: 'Shade cells so that the white cells stay connected and no 2×2 square is all white or all shaded.',
      ja: '白マスをタテヨコにひとつながりにします。白も黒も2×2のかたまりは作れません。',
    },
    {
      en: 'Every circle is a cape: a white cell with exactly one white neighbour. No other cell is.',
      ja: '丸は岬（となりの白マスがちょうど1つの白マス）です。丸のないマスは岬になりません。',
    },
    {
      en: 'A number is the length of the straight white run from its circle, the circle included.',
      ja: '数字は、丸からまっすぐ続く白マスの数です（丸のマスも数えます）。',
    },
  ],
  breaches: {
    ...COMMON_BREACHES,
    'run-length': {
      en: 'The white run from a circle cannot be as long as its number says',
      ja: '丸から続く白マスの数が数字と合いません',
    },
    'circle-not-cape': {
      en: 'A circle does not have exactly one white neighbour',
      ja: '丸のマスが岬になっていません',
    },
    'cape-without-circle': {
      en: 'A dead end has no circle',
      ja: '丸のないマスが岬になっています',
    },
  },
};
