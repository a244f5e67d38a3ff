import { OFF_BOARD, type Size } from '../../board/geometry.js';
import { placeAt, placePosition } from '../../layers/outside/places.js';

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

/** Where a key takes the cursor, if it is a key that moves it. An arrow may step into a margin. */
export function cursorAfter(
  size: Size,
  place: number,
  key: string,
  margins = false,
): number | undefined {
  const step = STEPS[key];
  if (!step) return undefined;
  const { row, col } = placePosition(size, place);
  const least = margins && key.startsWith('Arrow') ? 0 : 1;
  const moved = (from: number, by: number, most: number): number =>
    by === 0 ? from : Math.max(least, Math.min(from + by, most));
  const next = placeAt(size, {
    row: moved(row, step[0], size.height),
    col: moved(col, step[1], size.width),
  });
  // The corner between the margins is stepped over.
  return next === OFF_BOARD ? placeAt(size, { row: col, col: row }) : next;
}
