import * as v from 'valibot';
import { verbatim } from '../board/catalogue.js';
import { refuse, ShadewrightError } from '../board/errors.js';
import { assertSize, cellAt, OFF_BOARD, positionOf } from '../board/geometry.js';
import { toGrid } from '../board/marks.js';
import { placedClues, type Clue, type Puzzle } from '../board/puzzle.js';
import { fromGrid } from '../genres/puzzles.js';
import { validatePuzzle } from '../genres/validate.js';
import { hasProgress } from './cells.js';
import { quoted, type Parsed, type WriteOptions } from './format.js';
import { say } from './messages.js';
import { withNotes } from './notes.js';
import { readLink, writeLink } from './puzzlink.js';

const VERSION = 1;

const whole = v.pipe(v.number(), v.integer());
const NOTES = {
  title: v.optional(v.string()),
  author: v.optional(v.string()),
  readings: v.optional(v.array(v.string())),
};
const Stored = v.object({
  genre: v.string(),
  width: whole,
  height: whole,
  clues: v.array(
    v.object({ row: whole, col: whole, values: v.array(v.union([whole, v.literal('?')])) }),
  ),
  marks: v.optional(v.array(v.string())),
  ...NOTES,
});
/** What the commands print with `--json`. */
const Printed = v.object({ url: v.string(), ...NOTES });

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    refuse(`the JSON is damaged: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}

/** Reads the stored format, an object that a command printed, or the library's plain `Puzzle`. */
export function readJson(text: string): Parsed {
  const data = parseJson(text) as Record<string, unknown>;
  if (Array.isArray(data)) refuse('the JSON is a list; give one object, or one object a line');
  if ('version' in data) return readStored(data);
  if ('url' in data) {
    const printed = checked(Printed, data);
    const { puzzle, warnings } = readLink(printed.url);
    return { puzzle: withNotes(puzzle, printed), warnings, format: 'json' };
  }
  if (typeof data.error === 'string')
    refuse(`an earlier command failed here: ${quoted(data.error)}`);
  if (!('clues' in data)) refuse('the JSON has neither "clues" nor "url", so it is not a puzzle');
  const { genre, width, height, clues, ...notes } = validatePuzzle(data);
  return {
    puzzle: withNotes({ genre, width, height, clues }, notes),
    warnings: [],
    format: 'json',
  };
}

/** Reads the app's own link, which holds after its `#` what a puzz.link link cannot. */
export function readAppLink(text: string): Parsed {
  const start = text.search(/#[a-z]+\/(?:%7B|\{)/i);
  try {
    const [json] = /(?:%7B|\{).*(?:%7D|\})/i.exec(text.slice(start)) ?? [''];
    const parsed = readJson(json.startsWith('{"') ? json : decodeURIComponent(json));
    return { ...parsed, format: 'puzzlink' };
  } catch (error) {
    if (!(error instanceof ShadewrightError || error instanceof URIError)) throw error;
    const parsed = readLink(text.slice(0, start));
    return { ...parsed, warnings: [...parsed.warnings, say.appLinkCut] };
  }
}

/** One line, so that several puzzles make a batch. */
export function writeJson(puzzle: Puzzle, { marks }: WriteOptions): string {
  const { genre, width, height, title, author, readings } = puzzle;
  return JSON.stringify({
    format: 'shadewright',
    version: VERSION,
    ...{ genre, width, height, url: writeLink(puzzle), title, author, readings },
    clues: placedClues(puzzle).map(({ cell, clue }) => ({
      ...positionOf(puzzle, cell),
      values: clue,
    })),
    marks: hasProgress(puzzle, marks) ? toGrid(puzzle, marks) : undefined,
  });
}

function readStored(data: Record<string, unknown>): Parsed {
  const { version } = checked(v.object({ version: whole }), data);
  if (version !== VERSION)
    refuse(`the JSON is of version ${version}; this release reads version ${VERSION}`);
  const stored = checked(Stored, data);
  const { genre, width, height } = stored;
  assertSize(stored);
  const clues = new Array<Clue | null>(width * height).fill(null);
  for (const { row, col, values } of stored.clues) {
    const cell = cellAt(stored, { row, col });
    if (cell === OFF_BOARD) refuse(`the clue at r${row}c${col} is off the board`);
    if (clues[cell]) refuse(`there are two clues at r${row}c${col}`);
    clues[cell] = values;
  }
  const puzzle = validatePuzzle(withNotes({ genre, width, height, clues }, stored));
  const stale = 'url' in data && data.url !== writeLink(puzzle);
  const warnings = stale ? [verbatim('"url" does not match "clues", and is ignored')] : [];
  return {
    puzzle,
    ...(stored.marks && { marks: fromGrid(puzzle, stored.marks) }),
    warnings,
    format: 'json',
  };
}

function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault =
    issue.input === undefined ? 'is missing' : `should be ${issue.expected ?? 'a whole number'}`;
  refuse(`"${v.getDotPath(issue)}" in the JSON ${fault}`);
}
