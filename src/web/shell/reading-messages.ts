import { catalogue } from '../../board/catalogue.js';
import { counted } from '../../board/language.js';

export const say = catalogue('reading', {
  caution: (warning: string) => `Opened, but ${warning}.`,
  moreWarnings: (count: number) => `${counted(count, 'more warning')} not shown.`,
  unreadable: (cause: string) => `That could not be opened: ${cause}.`,
  badLink: (cause: string) => `That link could not be opened: ${cause}.`,
  title: 'Open a puzzle',
  text: 'Link or text',
  formats:
    'puzz.link and Penpa+ links, pzprv3, text grids, CSV and JSON. You can also paste or drop one straight onto the page.',
  file: 'Choose a file',
  open: 'Open',
  which: 'This grid does not name its genre. Which is it?',
});
