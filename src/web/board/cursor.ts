import { cellAt, positionOf, type Size } from '../../board/geometry.js';

const PAGE = 10;

const STEPS: Readonly<Record<string, readonly [rows: number, cols: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** Where a key takes the cursor, if it is a key that moves it. */
export function cursorAfter(size: Size, cell: number, key: string): number | undefined {
  const step = STEPS[key];
  if (!step) return undefined;
  const { row, col } = positionOf(size, cell);
  const within = (value: number, most: number): number => Math.max(1, Math.min(value, most));
  return cellAt(size, {
    row: within(row + step[0], size.height),
    col: within(col + step[1], size.width),
  });
}
