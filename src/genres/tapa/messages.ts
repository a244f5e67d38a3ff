import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('tapa', {
  wallRule: 'Shade one connected wall, with no 2×2 square all shaded.',
  clueRule:
    'A clue lists the runs of shaded cells in the eight cells around it, in any order. A ? is a run of any length.',
  whiteClueRule: 'Clues are never shaded.',

  wall: 'the wall',
  countRung: 'Counting',
  tableRung: 'Ring patterns',
});
