import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('hitori', {
  repeatRule: 'Shade cells until no number is white twice in a row or column.',
  touchRule: 'Shaded cells do not share a side.',
  connectRule: 'All white cells are connected by their sides.',

  twinsRung: 'Equal numbers',
  pairRung: 'Twins side by side',
});
