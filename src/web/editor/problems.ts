import { notify } from '../shell/notices.js';
import { messageOf } from '../shell/phrases.js';

export function notifyError(error: unknown): void {
  const cause = messageOf(error);
  notify({ en: `The check failed: ${cause}`, ja: `検査に失敗しました: ${cause}` }, 'problem');
}
