import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Puzzle } from '../../board/puzzle.js';
import { CELL, type BoardShapes } from '../../draw/board.js';
import type { Line } from '../../draw/layers/layer-shapes.js';
import type { Box } from '../../draw/shapes.js';
import { placeOf } from '../../layers/outside/places.js';
import { Clues, type Tones } from './layers.js';
import { viewBox } from './picture.js';

/** The depth of a row of coordinates. */
export const RULER = 13;
/** The rulers stop short of the board by this much, to leave its frame showing. */
const FRAME = 2;

interface RulersProps {
  readonly puzzle: Puzzle;
  readonly shapes: BoardShapes;
  /** The whole sheet. */
  readonly box: Box;
  readonly coordinates: boolean;
  readonly tones?: Tones;
  /** Goes over the outside clues. */
  readonly children?: ComponentChildren;
}

/** The coordinates and outside clues above and to the left of the board, which stay in view as it pans. */
export function Rulers(props: RulersProps): JSX.Element {
  const { box, children } = props;
  const top = { ...box, height: -box.y - FRAME };
  const left = { ...box, width: -box.x - FRAME };
  const strip = (side: string, area: Box, line?: Line): JSX.Element => (
    <svg
      class={`picture ruler ${side}`}
      viewBox={viewBox(area)}
      style={{ '--across': area.width / CELL, '--down': area.height / CELL }}
      aria-hidden="true"
    >
      {line && <Margin {...props} line={line} />}
      {line && children}
    </svg>
  );
  return (
    <div class="rulers">
      {strip('top', top, 'column')}
      {strip('left', left, 'row')}
      {strip('top left', { ...left, height: top.height })}
    </div>
  );
}

function Margin(props: RulersProps & { line: Line }): JSX.Element {
  const { puzzle, shapes, box, coordinates, line } = props;
  const tones = Array.from({ length: line === 'row' ? puzzle.height : puzzle.width }, (_, index) =>
    props.tones?.get(placeOf(puzzle, { type: line, index })),
  );
  const at = (middle: number): { x: number; y: number } =>
    line === 'row' ? { x: box.x + 7.5, y: middle + 3.5 } : { x: middle, y: box.y + 11 };
  return useMemo(
    () => (
      <g>
        <g class="coordinates">
          {coordinates &&
            tones.map((_, index) => (
              <text key={index} {...at((index + 0.5) * CELL)}>
                {index + 1}
              </text>
            ))}
        </g>
        {puzzle.rowClues &&
          tones.map((tone, index) => (
            <Clues key={index} shapes={shapes.margin(line, index)} tone={tone} />
          ))}
      </g>
    ),
    [shapes, coordinates, tones.join()],
  );
}
