import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('no-touching', {
  breach: 'Two shaded cells share a side',
  name: 'Beside a shaded cell',
  noneBeside: (cells: string) => `no shaded cell may touch ${cells}`,
  clash: (cells: string) => `shade ${cells} side by side`,
});
