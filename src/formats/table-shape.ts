import { refuse } from '../board/errors.js';
import type { Size } from '../board/geometry.js';

export interface Row {
  readonly line: number;
  /** None for a blank line; `''` for each empty cell of a spreadsheet. */
  readonly words: readonly string[];
}

/** A dot, a dash or an underscore, as word processors and Japanese keyboards also type them. */
export const EMPTY_MARK = /^[.\-_·・‐–—−ー．－＿]$/;
/** Several cells typed without spaces, such as `..3.` or `#..#`. */
const RUN_TOGETHER = /^(?=.*[.\-_#xo■□]).{2,}$/i;

/** Makes a rectangle of the rows. Where that takes a guess, it warns or refuses. */
export function fitRows(
  given: readonly Row[],
  { size, underTitle }: { size?: Size; underTitle: boolean },
  warnings: string[],
): string[][] {
  let rows = trimmed(given, ({ words }) => words.length === 0);
  if (rows.length === 0) refuse('the grid has no rows');
  rows = withCellsApart(rows, size);
  // Where empty cells are written as dots, those left blank around the grid are not part of it.
  const dotted =
    rows.some(({ words }) => words.some((word) => EMPTY_MARK.test(word))) &&
    !hasBlankCellInside(rows);
  if (dotted && rows.length !== size?.height) rows = trimmed(rows, isEmpty);
  if (dotted) rows = withoutSideMargins(rows);
  rows = withoutSpacing(rows, size, warnings);

  const width = widthOf(rows, size, warnings);
  if (size && (rows.length !== size.height || width !== size.width)) {
    const turned = rows.length === size.width && width === size.height;
    refuse(
      `the grid has ${rows.length} rows of ${width} cells, but should have ${size.height} rows of ${size.width}` +
        (turned ? '; a size line gives the rows first' : ''),
    );
  }
  if (!size && underTitle && isEmpty(rows[0]) && rows.length === width + 1) {
    warnings.push(`line ${rows[0].line} is read as a gap under the title, not as an empty row`);
    rows = rows.slice(1);
  }
  const grid = rows.map(({ words }) => Array.from({ length: width }, (_, col) => words[col] ?? ''));
  const edges = [
    grid[0],
    grid[grid.length - 1],
    ...[0, width - 1].map((col) => grid.map((row) => row[col])),
  ];
  if (!size && edges.some((edge) => !edge.some(Boolean))) {
    warnings.push(
      `empty rows or columns at the edge count as part of the board, which makes it ${width}×${grid.length}`,
    );
  }
  return grid;
}

function isEmpty({ words }: Row): boolean {
  return !words.some(Boolean);
}

function trimmed<Item>(items: readonly Item[], isSpare: (item: Item) => boolean): Item[] {
  const kept = (item: Item): boolean => !isSpare(item);
  return items.slice(Math.max(0, items.findIndex(kept)), items.findLastIndex(kept) + 1);
}

function hasBlankCellInside(rows: Row[]): boolean {
  const spans = rows
    .filter((row) => !isEmpty(row))
    .map(({ words }) => trimmed(words, (word) => !word));
  const spreadsheet = rows.some(({ words }) => words.includes(''));
  return spans.some(
    (span) => span.includes('') || (spreadsheet && span.length !== spans[0].length),
  );
}

function withCellsApart(rows: Row[], size?: Size): Row[] {
  if (rows.some(({ words }) => words.length > 1)) return rows;
  const together = size
    ? size.width > 1
    : rows.some(({ words }) => RUN_TOGETHER.test(words[0] ?? ''));
  return together ? rows.map(({ line, words }) => ({ line, words: [...(words[0] ?? '')] })) : rows;
}

function withoutSideMargins(rows: Row[]): Row[] {
  const filled = rows.filter((row) => !isEmpty(row));
  const left = Math.min(...filled.map(({ words }) => words.findIndex(Boolean)));
  return rows.map(({ line, words }) => ({
    line,
    words: words.slice(left, words.findLastIndex(Boolean) + 1),
  }));
}

/** A blank line inside the grid is a row of empty cells, unless the size says it is only spacing. */
function withoutSpacing(rows: Row[], size: Size | undefined, warnings: string[]): Row[] {
  const written = rows.filter(({ words }) => words.length > 0);
  if (written.length === rows.length || rows.length === size?.height) return rows;
  if (size) return written;
  if (
    written.length > 2 &&
    rows.every(({ words }, at) => (words.length === 0) === (at % 2 === 1))
  ) {
    refuse(
      'every other line is blank, which may be spacing or empty rows; remove those lines, or start with a line of rows and columns',
    );
  }
  const blank = rows.find(({ words }) => words.length === 0);
  warnings.push(`line ${blank?.line} is blank, and is read as a row of empty cells`);
  return rows;
}

/** Some spreadsheets leave out a row's last empty cells; any other short row is a slip. */
function widthOf(rows: Row[], size: Size | undefined, warnings: string[]): number {
  const written = rows.filter(({ words }) => words.length > 0);
  const lengths = written.map(({ words }) => words.length);
  const width = Math.max(...lengths);
  if (lengths.every((length) => length === width)) return width;
  if (written.some(({ words }) => words.includes(''))) {
    if (!size) warnings.push(`the rows differ in length, and are filled out to ${width} cells`);
    return width;
  }
  const count = (length: number): number => lengths.filter((other) => other === length).length;
  const usual =
    size?.width ?? lengths.reduce((best, length) => (count(length) > count(best) ? length : best));
  const odd = written.find(({ words }) => words.length !== usual);
  refuse(`line ${odd?.line} has ${odd?.words.length} cells, but the grid is ${usual} wide`);
}
