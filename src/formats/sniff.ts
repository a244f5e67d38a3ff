import { isLink } from './puzzlink.js';
import { unwrapped } from './unwrap.js';

/** The formats whose puzzles fit on one line. `app` is this app's link with a title or marks. */
export type LineKind = 'json' | 'app' | 'pzprv3' | 'penpa' | 'puzzlink';

const JSON_START = /^\s*(?:\{|\[\s*\{)/;
const APP = /#[a-z]{1,12}\/(?:%7B|\{)/i;
const PZPRV3 = /(?:^\s{0,40}|[?&])(?:v(?::|%3A)[^/\s]{0,40}\/)?pzprv3[.\d]{0,4}(?:\/|%2F)/i;
const PENPA = /penpa[^\s?#]{0,40}[?#]\w+=|[?#&]m=(?:edit|solve)&|[?#&]p=[\w+/%]{40}/i;

function linkKind(text: string): LineKind | undefined {
  if (APP.test(text)) return 'app';
  if (PZPRV3.test(text)) return 'pzprv3';
  if (PENPA.test(text)) return 'penpa';
  return isLink(text) ? 'puzzlink' : undefined;
}

/** The puzzle that one line is meant to hold, sound or not. It loads none of the readers. */
export function sniff(line: string): { kind: LineKind; text: string } | undefined {
  if (JSON_START.test(line)) return { kind: 'json', text: line };
  const text = unwrapped(line, (start) => linkKind(start) !== undefined);
  const kind = linkKind(text);
  return kind && { kind, text };
}

const SHORTENER =
  /\b(?:tinyurl\.com|bit\.ly|t\.co|git\.io|goo\.gl|is\.gd|v\.gd|x\.gd|t\.ly|ow\.ly|rb\.gy|cutt\.ly|tiny\.cc|shorturl\.at)\/\w/i;

export function isShortLink(text: string): boolean {
  return SHORTENER.test(text);
}

export function isWebAddress(text: string): boolean {
  return /https?:\/\//i.test(text) || isShortLink(text);
}
