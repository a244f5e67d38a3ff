import { cloneElement, h, type JSX } from 'preact';
import type { Shape } from '../../draw/shapes.js';
import { drawn, elementOf } from './picture.js';

/** Undefined for a shape that keeps an element of its own. */
function outlineOf(shape: Shape): string | undefined {
  if (shape.kind === 'rect')
    return `M${shape.x} ${shape.y}h${shape.width}v${shape.height}h${-shape.width}z`;
  if (shape.kind === 'path') return elementOf(shape).attributes.d as string;
  if (shape.kind !== 'circle') return undefined;
  const { cx, cy, r } = shape;
  return `M${cx - r} ${cy}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0z`;
}

/** A text is known by its place, so that taking one away leaves the others untouched. */
function keyed(shape: Shape): JSX.Element {
  const [element] = drawn([shape]);
  return shape.kind === 'text' ? cloneElement(element, { key: `${shape.x} ${shape.y}` }) : element;
}

/**
 * Shapes that are painted alike, as one path where the first of them stood. What a repaint costs
 * goes by the number of elements on the whole board, and not by their size.
 */
export function merged(shapes: readonly Shape[]): JSX.Element[] {
  const groups = new Map<unknown, { first: Shape; d?: string }>();
  for (const shape of shapes) {
    const outline = outlineOf(shape);
    const { kind, fill, stroke, strokeWidth } = shape;
    const key = outline ? [kind, fill, stroke, strokeWidth].join() : shape;
    const group = groups.get(key);
    if (group) group.d += outline as string;
    else groups.set(key, { first: shape, d: outline });
  }
  return [...groups.values()].flatMap(({ first, d }) => {
    if (!d) return keyed(first);
    const { attributes } = elementOf({ ...first, kind: 'path', runs: [] });
    return h('path' as string, {
      ...attributes,
      d,
      class: first.kind === 'rect' ? 'squares' : undefined,
    });
  });
}
