import type { Box, Shape } from '../shapes.js';
import { heightOf, paragraph, wrapped, type Measure, type TextStyle } from '../text.js';

export interface Front {
  readonly title: string;
  readonly subtitle: string;
  readonly genres: readonly { readonly name: string; readonly rules: readonly string[] }[];
}

const INDENT = 36;
const NAME_WIDTH = 104;
const SUBTITLE: TextStyle = { size: 12, anchor: 'start', fill: 'aside' };
const NAME: TextStyle = { size: 13, anchor: 'start', fill: 'caption', bold: true };
const RULE: TextStyle = { size: 10.5, anchor: 'start', fill: 'caption' };

/** The title, then the rules of each genre, which run on to another page if they must. */
export function frontPages(front: Front, area: Box, measure: Measure): Shape[][] {
  const left = area.x + INDENT;
  const width = area.width - 2 * INDENT;
  const rule = (y: number, strokeWidth: number): Shape => {
    return { kind: 'line', x1: left, y1: y, x2: left + width, y2: y, stroke: 'frame', strokeWidth };
  };
  const large: TextStyle = { ...NAME, size: measure(front.title, NAME) > width ? 20 : 36 };
  const title = wrapped(front.title, width, large, measure);
  let y = area.y + Math.max(0, 190 - heightOf(title, large));
  let page: Shape[] = paragraph(title, left, y, large);
  const pages = [page];
  y += heightOf(title, large) + 2;
  page.push(...paragraph([front.subtitle], left, y, SUBTITLE));
  y += 64;

  front.genres.forEach(({ name, rules }, index) => {
    const texts = rules.map((text) => wrapped(text, width - NAME_WIDTH, RULE, measure));
    if (y + heightOf(texts.flat(), RULE) + 5 * texts.length + 16 > area.y + area.height) {
      pages.push((page = []));
      y = area.y;
    }
    page.push(rule(y, index === 0 ? 1.5 : 0.4));
    y += 16;
    page.push(...paragraph([name], left, y + RULE.size - NAME.size, NAME));
    for (const lines of texts) {
      page.push(...paragraph(lines, left + NAME_WIDTH, y, RULE));
      y += heightOf(lines, RULE) + 5;
    }
    y += 12;
  });
  return pages;
}
