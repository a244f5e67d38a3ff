// Grids in which nearly every cell is written, so that what is blank around them is only spacing.
import { refuse } from '../../board/errors.js';
import type { Size } from '../../board/geometry.js';
import { say } from './messages.js';
import { EMPTY_MARK, isEmpty, type Row } from './table-shape.js';

/** Without the columns on either side that are empty in every row. */
export function withoutSpareColumns(rows: readonly Row[]): readonly Row[] {
  const filled = rows.filter((row) => !isEmpty(row)).map(({ words }) => words);
  const left = Math.min(...filled.map((words) => words.findIndex(Boolean)));
  const right = Math.max(...filled.map((words) => words.findLastIndex(Boolean)));
  return rows.map(({ line, words }) => ({ line, words: words.slice(left, right + 1) }));
}

/** Parts a grid of clues from the grid of labels below it, which has no empty row. */
export function halves(given: readonly Row[], underTitle: boolean, stated?: Size): Row[][] {
  const rows = given.slice(0, given.findLastIndex((row) => !isEmpty(row)) + 1);
  const lastRun = rows.length - 1 - rows.findLastIndex(isEmpty);
  const height = stated?.height ?? Math.min(lastRun, rows.length >> 1);
  let upper = rows.slice(0, -height);
  const isDotted = upper.some(({ words }) => words.some((word) => EMPTY_MARK.test(word)));
  if (upper.length > height) {
    upper = upper.filter((row) => (isDotted ? !isEmpty(row) : row.words.length > 0));
  }
  if (upper.length > height) {
    // An empty row may be a gap above the clues or below them, so only one end may have any.
    const hasGapAbove = underTitle && !stated && isEmpty(upper[0]);
    const isClear = !hasGapAbove || !isEmpty(upper[upper.length - 1]);
    const gap = hasGapAbove ? upper.splice(0, upper.length - height) : upper.splice(height);
    if (!isClear) refuse(say.unclearGap);
    if (!gap.every(isEmpty)) refuse(say.twoGrids(rows.length));
  }
  if (height === 0 || upper.length < height) refuse(say.twoGrids(rows.length));
  return [upper, rows.slice(-height)];
}
