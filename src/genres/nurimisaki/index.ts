import { circleSpelling } from '../common/circle-spelling.js';
import type { Genre } from '../genre.js';
import { checkNurimisaki } from './checker.js';
import { nurimisakiDeductions } from './deductions.js';
import { nurimisakiFeedback } from './feedback.js';
import { nurimisakiFigures } from './figures.js';
import { nurimisakiGeneration } from './generation.js';
import { nurimisakiSetting } from './setting.js';
import { nurimisakiTeaching } from './techniques/index.js';
import { nurimisakiWording } from './wording.js';

export const nurimisaki: Genre = {
  id: 'nurimisaki',
  wording: nurimisakiWording,
  readings: [],
  checker: checkNurimisaki,
  deductions: nurimisakiDeductions,
  teaching: nurimisakiTeaching,
  generation: nurimisakiGeneration,
  setting: nurimisakiSetting,
  spelling: {
    ...circleSpelling,
    range: ({ width, height }) => ({ min: 2, max: Math.max(2, width, height) }),
  },
  feedback: nurimisakiFeedback,
  figures: nurimisakiFigures,
  studies: async () => (await import('./studies.js')).nurimisakiStudies,
};
