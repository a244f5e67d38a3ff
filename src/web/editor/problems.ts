import { messageOf } from '../../board/errors.js';
import { notify } from '../shell/notices.js';

export function notifyError(error: unknown): void {
  const cause = messageOf(error);
  notify({ en: `The check failed: ${cause}`, ja: `検査に失敗しました: ${cause}` }, 'problem');
}
