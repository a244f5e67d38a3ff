import Papa from 'papaparse';
import { refuse } from '../../board/errors.js';
import { say } from './messages.js';

/** A comma comes last because it may also part the numbers of one clue. */
const DELIMITERS = ['\t', ';', ','];

export function delimiterIn(lines: readonly string[]): string | undefined {
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, ''));
  return DELIMITERS.find((delimiter) => unquoted.some((line) => line.includes(delimiter)));
}

/** The cells of a spreadsheet, without what it adds to numbers: `3.0`, or `'3` to keep one as text. */
export function readCsv(text: string, delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  if (errors.length > 0) refuse(say.quotes((errors[0].row ?? 0) + 1));
  return data.map((cells) =>
    cells.map((cell) => cell.trim().replace(/^'(?=[\d?+-])|(?<=^\d+)\.0+$/g, '')),
  );
}
