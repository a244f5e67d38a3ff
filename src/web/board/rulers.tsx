import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Size } from '../../board/geometry.js';
import { CELL } from '../../draw/board.js';
import type { Box } from '../../draw/shapes.js';
import { viewBox } from './picture.js';

/** The depth of a row of coordinates. */
export const RULER = 13;
/** The rulers stop short of the board by this much, to leave its frame showing. */
const FRAME = 2;

interface RulersProps {
  readonly size: Size;
  /** The whole sheet. */
  readonly box: Box;
}

/** The margins above and to the left of the board, which stay in view as it pans. */
export function Rulers({ size: { width, height }, box }: RulersProps): JSX.Element {
  return useMemo(() => {
    const top = { ...box, height: -box.y - FRAME };
    const left = { ...box, width: -box.x - FRAME };
    const numbers = (count: number, at: (middle: number) => object): JSX.Element[] =>
      Array.from({ length: count }, (_, line) => (
        <text key={line} {...at((line + 0.5) * CELL)}>
          {line + 1}
        </text>
      ));
    const strip = (side: string, area: Box, content?: JSX.Element[]): JSX.Element => (
      <svg
        class={`picture ruler ${side}`}
        viewBox={viewBox(area)}
        style={{ '--across': area.width / CELL, '--down': area.height / CELL }}
        aria-hidden="true"
      >
        <g class="coordinates">{content}</g>
      </svg>
    );
    return (
      <div class="rulers">
        {strip(
          'top',
          top,
          numbers(width, (x) => ({ x, y: box.y + 11 })),
        )}
        {strip(
          'left',
          left,
          numbers(height, (y) => ({ x: box.x + 7.5, y: y + 3.5 })),
        )}
        {strip('top left', { ...left, height: top.height })}
      </div>
    );
  }, [width, height, viewBox(box)]);
}
