import type { Phrase } from '../../board/language.js';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

const LOCAL_ONLY = {
  en: 'The address works only on this computer. Others can paste it into Open in their own Shadewright.',
  ja: 'このリンクはこのコンピューターでしか開けません。ほかの人は、自分のShadewrightの「開く」に貼り付けると遊べます。',
};

/** What to know before sending someone a link to this copy of the app, if anything. */
export function linkCaveat(): Phrase | undefined {
  return LOOPBACK.includes(location.hostname) ? LOCAL_ONLY : undefined;
}
