import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('one-of', {
  touches: (cell: string, others: string) => `${cell} touches ${others}`,
  cuts: (cell: string, other: string, cut: string) => `shading ${cell} with ${other} would ${cut}`,
});
