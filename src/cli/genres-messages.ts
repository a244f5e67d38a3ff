import { catalogue } from '../board/catalogue.js';

export const say = catalogue('genres-command', {
  entry: (name: string, summary: string) => `${name}: ${summary}`,
  rules: 'Rules',
  readings: 'Other readings',
  rungs: 'Rungs, lowest first',
  basic: 'Basic techniques',
  advanced: 'Advanced techniques',
  general: 'General techniques',
});
