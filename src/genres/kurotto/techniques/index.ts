import { counted } from '../../../board/language.js';
import { circleName } from '../../common/words.js';
import type { Teaching } from '../../teaching.js';
import { totalAt } from './blocks.js';
import { CAPPED_BLOCK, cappedBlocks } from './caps.js';
import { COMPLETION_TECHNIQUES, completions } from './completions.js';
import { ONE_CIRCLE_TECHNIQUES } from './one-circle.js';

const TOO_MANY = ['overfull', 'seal', 'overshoot'];

export const kurottoTeaching: Teaching = {
  direct: ONE_CIRCLE_TECHNIQUES,
  advanced: [CAPPED_BLOCK, ...COMPLETION_TECHNIQUES],
  sightings: cappedBlocks,
  choices: [completions],
  nameClue: circleName,

  tellClash(scene, { kind, clue }) {
    const [name, total] = [circleName(scene.puzzle, clue), totalAt(scene, clue)];
    const words = TOO_MANY.includes(kind)
      ? {
          en: `give ${name.en} more than ${counted(total, 'shaded cell')}`,
          ja: `${name.ja}の合計が${total}を超えます`,
        }
      : {
          en: `leave ${name.en} without room for ${counted(total, 'shaded cell')}`,
          ja: `${name.ja}の合計が${total}に届かなくなります`,
        };
    return { words };
  },

  lessons: async () => (await import('./lessons.js')).LESSONS,
};
