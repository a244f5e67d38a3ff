import type { Setting } from '../setting.js';

export const kurottoSetting: Setting = {
  fits: ([total], { width, height }) => total === '?' || total < width * height,
  stock: Array.from({ length: 10 }, (_, total) => [total]),
  weaker: ([total]) => (total === '?' ? [null] : [null, ['?']]),
};
