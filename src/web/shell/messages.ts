import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('shell', {
  dismiss: 'Dismiss',
  undo: 'Undo',
  noLanguage: 'That language could not be loaded. Check the connection and try again.',
});
