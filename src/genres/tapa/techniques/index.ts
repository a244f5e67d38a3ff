import { SHADED } from '../../../board/marks.js';
import {
  connectionTechniques,
  splitClash,
  squareClash,
  squareTechnique,
} from '../../common/techniques.js';
import { clueName } from '../../common/words.js';
import type { Teaching } from '../../teaching.js';
import { ARRANGEMENT_TECHNIQUES, arrangements } from './arrangements.js';
import { CLUE_BARRIER, clueBarriers } from './barriers.js';
import { COUNTING_TECHNIQUES, RING_TECHNIQUES, ringClash } from './one-clue.js';

const [wayOut, ...connections] = connectionTechniques(SHADED, { en: 'the wall', ja: '黒マス' });

export const tapaTeaching: Teaching = {
  direct: [
    ...COUNTING_TECHNIQUES,
    squareTechnique('shaded-square', { en: 'No shaded 2×2', ja: '黒の2×2禁止' }, SHADED),
    wayOut,
    ...RING_TECHNIQUES,
    ...connections,
  ],
  advanced: [...ARRANGEMENT_TECHNIQUES, CLUE_BARRIER],
  sightings: clueBarriers,
  choices: [arrangements],
  nameClue: clueName,

  tellClash(scene, clash) {
    if (clash.kind === 'window') return squareClash(scene, clash);
    return scene.puzzle.clues[clash.clue]
      ? ringClash(scene, clash.clue)
      : splitClash(scene, clash, SHADED);
  },

  lessons: async () => (await import('./lessons.js')).LESSONS,
};
