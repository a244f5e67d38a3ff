import type { Language } from '../board/language.js';
import { say } from './messages.js';
import type { Step } from './types.js';

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** A step as lines of text. Whatever is only supposed is indented, a sentence or two a line. */
export function outlineOf(step: Step, lang: Language): string[] {
  const { text, move, chain, cases, opening, length, facts = [] } = step;
  const lines = (steps: readonly Step[]): string[] =>
    indented(steps.flatMap((inner) => outlineOf(inner, lang)));
  const closing = facts.reduce((said, fact) => say.keep(said, fact.text), move)[lang];
  if (chain) return [...lines(chain), closing];
  if (!cases || !opening) return [text[lang]];
  if (length > 0) {
    const each = cases.flatMap((inner, at) => [say.caseHeading(at + 1)[lang], ...lines(inner)]);
    return [opening[lang], ...indented(each), closing];
  }
  // The text tells the ways that fail in groups, so here each is spelled out.
  const each = cases.map((inner) => say.argument(inner.map((part) => part.text))[lang]);
  return [text[lang], ...indented(each)];
}
