import { isLink } from './puzzlink.js';

/** What a text is meant to be. Whatever is nothing else is tried as a grid. */
export type Kind = 'json' | 'pzprv3' | 'penpa' | 'puzzlink' | 'grid';

const PZPRV3 = /(?:^[ \t]{0,40}|[?&])(?:v(?::|%3A)[^/\n]{0,40}\/)?pzprv3/im;
const PENPA = /penpa[^\s?#]{0,40}[?#]|[?#&]m=(?:edit|solve)&|[?#&]p=[\w+/%]{40}/i;

/** Tells the formats apart without loading their readers. */
export function sniff(text: string): Kind {
  // A title may quote anything.
  const trimmed = text.replace(/^(?:title|author):.*/gim, '').trim();
  if (/^(?:\{|\[\s*\{)/.test(trimmed)) return 'json';
  if (PZPRV3.test(trimmed)) return 'pzprv3';
  if (PENPA.test(trimmed)) return 'penpa';
  return isLink(trimmed) ? 'puzzlink' : 'grid';
}
