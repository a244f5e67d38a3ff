import { circleSpelling } from '../common/circle-spelling.js';
import type { Genre } from '../genre.js';
import { checkKurotto } from './checker.js';
import { kurottoDeductions } from './deductions.js';
import { kurottoFeedback } from './feedback.js';
import { kurottoFigures } from './figures.js';
import { kurottoGeneration } from './generation.js';
import { kurottoSetting } from './setting.js';
import { kurottoTeaching } from './techniques/index.js';
import { kurottoWording } from './wording.js';

export const kurotto: Genre = {
  id: 'kurotto',
  wording: kurottoWording,
  readings: [],
  checker: checkKurotto,
  deductions: kurottoDeductions,
  teaching: kurottoTeaching,
  generation: kurottoGeneration,
  setting: kurottoSetting,
  spelling: {
    ...circleSpelling,
    range: ({ width, height }) => ({ min: 0, max: width * height - 1 }),
  },
  feedback: kurottoFeedback,
  figures: kurottoFigures,
  studies: async () => (await import('./studies.js')).kurottoStudies,
};
