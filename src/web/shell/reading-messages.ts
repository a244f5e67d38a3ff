import { catalogue } from '../../board/catalogue.js';
import { counted } from '../../board/language.js';

export const say = catalogue('reading', {
  caution: (warning: string) => `Opened, but ${warning}.`,
  moreWarnings: (count: number) => `${counted(count, 'more warning')} not shown.`,
  unreadable: (cause: string) => `That could not be opened: ${cause}.`,
});
