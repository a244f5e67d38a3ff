import type { Genre } from '../genre.js';
import { checkTapa } from './checker.js';
import { tapaDeductions } from './deductions.js';
import { tapaFeedback } from './feedback.js';
import { tapaFigures } from './figures.js';
import { tapaGeneration } from './generation.js';
import { NONZERO_QUESTION } from './readings.js';
import { tapaSpelling } from './spelling.js';
import { tapaSetting } from './setting.js';
import { tapaTeaching } from './techniques/index.js';
import { tapaWording } from './wording.js';

export const tapa: Genre = {
  id: 'tapa',
  wording: tapaWording,
  readings: [
    {
      id: NONZERO_QUESTION,
      description: { en: 'A lone ? is at least 1', ja: '単独の?は1以上とする' },
    },
  ],
  checker: checkTapa,
  deductions: tapaDeductions,
  teaching: tapaTeaching,
  generation: tapaGeneration,
  setting: tapaSetting,
  spelling: tapaSpelling,
  feedback: tapaFeedback,
  figures: tapaFigures,
  studies: async () => (await import('./studies.js')).tapaStudies,
};
