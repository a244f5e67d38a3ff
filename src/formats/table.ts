import { refuse, ShadewrightError } from '../board/errors.js';
import { assertSize, MAX_SIDE, type Size } from '../board/geometry.js';
import { delimiterIn, readCsv } from './csv.js';
import { quoted } from './format.js';
import { genreCalled, labelled } from './notes.js';
import { EMPTY_MARK, fitRows, type Row } from './table-shape.js';

/** A typed or spreadsheet grid, before its cells mean anything. */
export interface Table extends Size {
  /** Row by row; an empty spreadsheet cell is `''`. */
  readonly words: string[];
  /** The lines of prose above and below the grid. */
  readonly above: string[];
  readonly below: string[];
  readonly warnings: string[];
  readonly format: 'text' | 'csv';
}

/** Room for the largest board double-spaced, with its solution and notes. */
const MAX_LINES = 16 * MAX_SIDE;
const MAX_LINE_LENGTH = 64 * MAX_SIDE;
/** `o` and `x` are cells, and a lone Latin letter is more likely a slip than a title. */
const PROSE = /[a-np-wyz]\p{L}|\p{L}[a-np-wyz]|[^\P{L}a-zａ-ｚー]/iu;
const SIZE = /^(\d+)\s*[\sx×]\s*(\d+)$/i;
/** A dot or dash with a space and another cell beside it, as no spreadsheet writes. */
const SPACED = /(?:^|\s)[.\-_] +[^\s,;]|[^\s,;] +[.\-_](?:\s|$)/;
const RULED_LINE = /^\s*(?:={3,}|```\w*)\s*$/;

/** Finds the grid in a text. `expected` is its size, where that is known from elsewhere. */
export function readTable(text: string, expected?: Size): Table {
  const lines = linesOf(text);
  const gridLines = lines.filter((line) => line.trim() && !PROSE.test(line));
  const delimiter = isSpaced(gridLines)
    ? undefined
    : delimiterIn(lines.filter((line) => !PROSE.test(line)));
  const cells = delimiter
    ? readCsv(lines.join('\n'), delimiter)
    : lines.map((line) =>
        line
          .replace(/^"([^"]*)"$/, '$1')
          .split(/\s+/)
          .filter(Boolean),
      );
  const rows = cells.map((words, index): Row => ({
    line: index + 1,
    words: words.length === 1 && words[0] === '' ? [] : words,
  }));

  const isProse = (row: Row): boolean => readsAsProse(row, delimiter !== undefined);
  const first = rows.findIndex((row) => isFilled(row) && !isProse(row));
  if (first < 0 && !rows.some((row) => row.words.length > 1 && !isProse(row))) {
    refuse('there is no puzzle here: the text is not a link, a grid, a pzprv3 file or JSON');
  }
  const last = rows.findLastIndex((row) => isFilled(row) && !isProse(row));
  const start = rows.findLastIndex((row, at) => (first < 0 || at < first) && isProse(row)) + 1;
  const after = rows.findIndex((row, at) => at >= start && at > last && isProse(row));
  const end = after < 0 ? rows.length : after;
  const stray = rows.slice(start, end).find(isProse);
  if (stray) {
    const words = quoted(sentenceOf(stray.words));
    refuse(
      `line ${stray.line} has words in the middle of the grid, ${words}; give only the cells of one puzzle`,
    );
  }

  const prose = (part: Row[]): string[] =>
    part
      .filter(isFilled)
      .map(({ line, words }) => (delimiter ? sentenceOf(words) : lines[line - 1].trim()));
  const warnings: string[] = [];
  const { stated, body } = splitSizeLine(rows.slice(start, end), expected, warnings);
  const grid = fitRows(body, { size: stated ?? expected, underTitle: start > 0 }, warnings);
  const size = { width: grid[0].length, height: grid.length };
  assertSize(size);
  return {
    ...size,
    words: grid.flat().map((word) => word.normalize('NFKC')),
    above: prose(rows.slice(0, start)),
    below: prose(rows.slice(end)),
    warnings,
    format: delimiter ? 'csv' : 'text',
  };
}

function linesOf(text: string): string[] {
  const lines = text
    .replace(/^\uFEFF?(?:sep=.(?=[\r\n]))?/i, '')
    .split(/\r{0,2}\n|\r/, MAX_LINES + 1);
  if (lines.length > MAX_LINES || lines.some((line) => line.length > MAX_LINE_LENGTH)) {
    throw new ShadewrightError(
      'too-large',
      `the text is no link, and too long for a grid within the size limit of ${MAX_SIDE}×${MAX_SIDE}`,
    );
  }
  return lines.map((line) => (RULED_LINE.test(line) ? '' : line.replace(/[\u00a0\u3000]/g, ' ')));
}

function isSpaced(gridLines: string[]): boolean {
  if (gridLines.some((line) => SPACED.test(line))) return true;
  const size = SIZE.exec(gridLines[0]?.trim() ?? '');
  return (
    size !== null &&
    gridLines
      .slice(1)
      .every((line) => line.trim().split(/ +/).length === +size[2] && !/,,|[;\t]/.test(line.trim()))
  );
}

function isFilled({ words }: Row): boolean {
  return words.some(Boolean);
}

/** A row with a word among its cells is a slip, which must be reported and not skipped as a title. */
function readsAsProse({ words }: Row, spreadsheet: boolean): boolean {
  const filled = words.filter((word, at) => word && !(at === 0 && /^(?:#+|\/\/)$/.test(word)));
  const prose = filled.filter((word) => PROSE.test(word));
  if (prose.length === 0) return false;
  const name = filled[0].replace(/:.*/s, '');
  if (labelled(`${name}:`) || genreCalled(name)) return true;
  if (spreadsheet) return prose.length === filled.length || /\s\p{L}{2}/u.test(filled[0]);
  const marks = filled.filter((word) => EMPTY_MARK.test(word));
  return prose[0] === filled[0]
    ? prose.length > 1 || marks.length === 0 || /:$/.test(filled[0])
    : 2 * prose.length >= filled.length;
}

/** A spreadsheet may hold a label and its value in two cells. */
function sentenceOf(words: readonly string[]): string {
  const [first, ...rest] = words.filter(Boolean);
  const label = rest.length > 0 && labelled(`${first}:`)?.value === '' ? `${first}:` : first;
  return [label, ...rest].join(' ');
}

/** Two numbers on the first line are the rows and columns, unless they can only be clues. */
function splitSizeLine(
  rows: Row[],
  expected: Size | undefined,
  warnings: string[],
): { stated?: Size; body: Row[] } {
  const at = rows.findIndex(isFilled);
  if (at < 0) return { body: rows };
  const { line, words } = rows[at];
  const match = SIZE.exec(words.join('\t').trimEnd().normalize('NFKC'));
  const body = rows.slice(at + 1);
  const written = body.filter(({ words }) => words.length > 0);
  if (!match || written.length === 0) return { body: rows };
  const stated = { height: Number(match[1]), width: Number(match[2]) };
  if (words.length === written[0].words.length && !/[x×]/i.test(match[0])) {
    const fits = written.length === stated.height && words.length === stated.width;
    if (!fits || !words[1] || written.length + 1 === expected?.height) return { body: rows };
    if (words.length > 2) warnings.push(`line ${line} is read as the size, not as two clues`);
  }
  assertSize(stated);
  return { stated, body };
}
