import { COMMON_BREACHES } from '../common/wording.js';
import type { Wording } from '../genre.js';

export const tapaWording: Wording = {
  name: { en: 'Tapa', ja: 'タパ' },
  rules: [
    {
      en: 'Shade one connected wall, with no 2×2 square all shaded.',
      ja: '黒マスをタテヨコにひとつながりにします。2×2のかたまりは作れません。',
    },
    {
      en: 'A clue lists the runs of shaded cells in the eight cells around it, in any order. A ? is a run of any length.',
      ja: '数字は、まわり8マスで連続する黒マスの長さを順不同で表します。?は長さがわからないものです。',
    },
    { en: 'Clues are never shaded.', ja: '数字や?のマスは黒くなりません。' },
  ],
  breaches: {
    ...COMMON_BREACHES,
    'clue-runs': {
      en: 'The cells around a clue cannot match it',
      ja: 'まわりの黒マスが数字と合いません',
    },
  },
};
