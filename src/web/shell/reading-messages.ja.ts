import { translate } from '../../board/catalogue.js';
import type { say } from './reading-messages.js';

translate<typeof say>('reading', 'ja', {
  caution: (warning) => `開きましたが、注意があります。${warning}。`,
  moreWarnings: (count) => `ほかに${count}件の注意があります。`,
  unreadable: (cause) => `開けませんでした。${cause}。`,
});
