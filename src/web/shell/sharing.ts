import type { Phrase } from '../../board/language.js';
import { say } from './messages.js';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** What to know before sending someone a link to this copy of the app, if anything. */
export function linkCaveat(): Phrase | undefined {
  return LOOPBACK.includes(location.hostname) ? say.localOnly : undefined;
}
