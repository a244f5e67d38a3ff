import { Fragment, type ComponentChildren, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Marks } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import type { BoardShapes } from '../../draw/board.js';
import type { Box, Shape } from '../../draw/shapes.js';
import type { Tone } from './overlays.js';
import { drawn, viewBox } from './picture.js';

const TRIAL_LOOKS = 3;

/** One sheet of a board's picture. The browser repaints only the sheets that change. */
export function Layer({ box, children }: { box: Box; children: ComponentChildren }): JSX.Element {
  return (
    <div class="board-layer">
      <svg class="picture" viewBox={viewBox(box)} aria-hidden="true">
        {children}
      </svg>
    </div>
  );
}

interface RowsProps {
  readonly puzzle: Puzzle;
  /** Everything that a cell's rendering depends on, besides the puzzle. */
  readonly state: (cell: number) => unknown;
  readonly render: (cells: number[]) => ComponentChildren;
}

/** Renders row by row, and again only the rows that changed, so a move is cheap on any board. */
export function Rows(props: RowsProps): JSX.Element {
  const { width, height } = props.puzzle;
  const rows = useMemo(
    () =>
      Array.from({ length: height }, (_, row) =>
        Array.from({ length: width }, (_, col) => row * width + col),
      ),
    [width, height],
  );
  return (
    <>
      {rows.map((cells, row) => (
        <Row key={row} cells={cells} {...props} />
      ))}
    </>
  );
}

function Row({ puzzle, cells, state, render }: RowsProps & { cells: number[] }): JSX.Element {
  // Preact would unwrap a fragment without a key, and then compare each of its children.
  return useMemo(
    () => <Fragment key="row">{render(cells)}</Fragment>,
    [puzzle, cells.map(state).join()],
  );
}

interface MarkedProps {
  readonly puzzle: Puzzle;
  readonly shapes: BoardShapes;
  readonly marks: Marks;
}

export function MarkLayer(props: MarkedProps & { depths?: Uint8Array }): JSX.Element {
  const { puzzle, shapes, marks, depths } = props;
  const look = (cell: number): string | undefined =>
    depths?.[cell] ? `trial trial-${(depths[cell] - 1) % TRIAL_LOOKS}` : undefined;
  return (
    <Rows
      puzzle={puzzle}
      state={(cell) => marks[cell] + 3 * (depths?.[cell] ?? 0)}
      render={(cells) =>
        cells
          .filter((cell) => marks[cell])
          .map((cell) => (
            <g key={cell} class={look(cell)}>
              {drawn(shapes.mark(cell, marks[cell]))}
            </g>
          ))
      }
    />
  );
}

export type Tones = ReadonlyMap<number, Tone>;

export function Clue({ shapes, tone }: { shapes: readonly Shape[]; tone?: Tone }): JSX.Element {
  return <g class={tone && `clue tone-${tone}`}>{drawn(shapes)}</g>;
}

export function ClueLayer(props: MarkedProps & { tones?: Tones }): JSX.Element {
  const { puzzle, shapes, marks, tones } = props;
  return (
    <Rows
      puzzle={puzzle}
      state={(cell) => puzzle.clues[cell] && `${marks[cell]}${tones?.get(cell)}`}
      render={(cells) =>
        cells
          .filter((cell) => puzzle.clues[cell])
          .map((cell) => (
            <Clue key={cell} shapes={shapes.clue(cell, marks[cell])} tone={tones?.get(cell)} />
          ))
      }
    />
  );
}

/** Shapes that no move changes. */
export function Still({ shapes }: { shapes: readonly Shape[] }): JSX.Element {
  return useMemo(() => <g>{drawn(shapes)}</g>, [shapes]);
}
