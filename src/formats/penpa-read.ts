import * as v from 'valibot';
import { refuse } from '../board/errors.js';
import { assertSize, cellAt, cellCount, OFF_BOARD, type Size } from '../board/geometry.js';
import type { Phrase } from '../board/language.js';
import { OPEN, SHADED, WHITE, type Mark } from '../board/marks.js';
import type { Clue } from '../board/puzzle.js';
import { GENRES } from '../genres/all.js';
import type { Genre } from '../genres/genre.js';
import { clueAt, progress } from './cells.js';
import { quoted, type Parsed, type ReadOptions } from './format.js';
import { chooseGenre, genreCalled, withNotes } from './notes.js';
import { HIDDEN, LIST_MODE, plainField } from './penpa-layout.js';
import { DAMAGED, expanded, unpack } from './penpa-packing.js';
import { isLink, readLink } from './puzzlink.js';

const Layer = v.looseObject({
  number: v.optional(
    v.record(
      v.string(),
      v.looseTuple([v.union([v.string(), v.number()]), v.unknown(), v.unknown()]),
    ),
    {},
  ),
  symbol: v.optional(v.record(v.string(), v.looseTuple([v.unknown(), v.string()])), {}),
  surface: v.optional(v.record(v.string(), v.unknown()), {}),
});
type Layer = v.InferOutput<typeof Layer>;

const CIRCLED_STYLES: unknown[] = [6, 7, 11];
const SHADES: unknown[] = [1, 3, 4, 8];
const GREEN = 2;
const DOT = 'ox_B';
const DRAWINGS: Record<string, string> = {
  surface: 'given shading',
  numberS: 'small numbers',
  line: 'lines',
  freeline: 'lines',
  lineE: 'edges',
  freelineE: 'edges',
  deletelineE: 'erased edges',
  wall: 'walls',
  cage: 'cages',
  killercages: 'cages',
};

interface Board extends Size {
  /** Our cell for a Penpa+ index, or `OFF_BOARD`. */
  cellOf(index: string): number;
  indexOf(cell: number): number;
}

export function readPenpa(text: string, options: ReadOptions): Parsed<string | Phrase> {
  // Long links are wrapped by mail programs, and a form decoder turns + into a space.
  const link = text.replace(/[\r\n]/g, '').replace(/%(?:2[0BF]|3D)/gi, decodeURIComponent);
  const data = /[?#&]p=([^&#]*)/.exec(link)?.[1] ?? refuse('the Penpa+ link holds no puzzle');
  if (data.startsWith('http') && isLink(data)) return readLink(data);
  const packed = data
    .trim()
    .replaceAll(' ', '+')
    .split(/[^\w+/]/, 1)[0];
  const lines = expanded(unpack(packed)).split('\n');
  if (lines.length < 6) refuse(DAMAGED);
  const header = lines[0].split(',');
  if (/^\d/.test(header[0]))
    refuse('this Penpa link is in an obsolete format; open it in Penpa+ and share it again');
  if (header[0] !== 'square') refuse(`the Penpa+ board is ${quoted(header[0])}, not a square grid`);

  const board = boardOf(Number(header[1]), parseLine(v.array(v.number()), lines[5]));
  const layer = parseLine(Layer, lines[3]);
  const [title, author, , rules] = [15, 16, 17, 18].map((field) =>
    plainField(header[field] ?? '').replace(/^(?:Title|Author): ?/, ''),
  );
  const tags = lines[17]?.match(/[^"[\],]+/g) ?? [];
  const genre = chooseGenre(
    tags.find(genreCalled),
    options.genre,
    `${title} ${listGenreHint(layer)}`,
  );
  const readings = genre.readings
    .filter(({ description }) => rules.includes(description.en))
    .map(({ id }) => id);

  const dropped = new Set(drawingsIn(layer));
  const clues = cluesIn(layer, board, genre, dropped);
  const { width, height } = board;
  const puzzle = withNotes({ genre: genre.id, width, height, clues }, { title, author, readings });
  const warnings =
    dropped.size > 0 ? [`dropped from the Penpa+ drawing: ${[...dropped].join(', ')}`] : [];
  if (header.slice(4, 7).join() !== '0,1,1')
    warnings.push('the board is turned or mirrored in Penpa+, and is read as it was drawn');
  const otherTags = tags.filter((tag) => !genreCalled(tag));
  if (otherTags.length > 0)
    warnings.push(
      `the link is also tagged ${quoted(otherTags.join(', '))}, so it may have other rules`,
    );

  const answer = parseLine(Layer, lines[4] || '{}');
  const marks = progress(puzzle, (cell) => markAt(answer, board.indexOf(cell)));
  return { puzzle, ...marks, warnings, format: 'penpa' };
}

function parseLine<Schema extends v.GenericSchema>(
  schema: Schema,
  line: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema as v.GenericSchema), line, {
    abortEarly: true,
  });
  return result.success ? result.output : refuse(DAMAGED);
}

/** The board is the rectangle that the listed cells fill, which leaves out any margins. */
function boardOf(columns: number, steps: number[]): Board {
  const stride = columns + 2 * HIDDEN;
  let index = 0;
  const indexes = [...new Set(steps.map((step) => (index += step)))].sort((a, b) => a - b);
  if (indexes.length === 0 || !(columns > 0)) refuse(DAMAGED);
  const place = (at: number): [number, number] => [Math.floor(at / stride), at % stride];
  const [top, left] = place(indexes[0]);
  const [bottom, right] = place(indexes[indexes.length - 1]);
  const size = { width: right - left + 1, height: bottom - top + 1 };
  const indexOf = (cell: number): number =>
    indexes[0] + Math.floor(cell / size.width) * stride + (cell % size.width);
  if (indexes.length !== cellCount(size) || indexes.some((at, cell) => at !== indexOf(cell))) {
    refuse('the Penpa+ board has cells missing, so it is not a plain square grid');
  }
  assertSize(size);
  const cellOf = (key: string): number => {
    const [row, col] = place(Number(key));
    return cellAt(size, { row: row - top + 1, col: col - left + 1 });
  };
  return { ...size, cellOf, indexOf };
}

/** Lists of digits are drawn in a mode of their own, which speaks for the genres that use them. */
function listGenreHint(layer: Layer): string {
  if (!Object.values(layer.number).some(([, , mode]) => mode === LIST_MODE)) return '';
  return GENRES.flatMap(({ id, spelling }) => (spelling.shape === 'list' ? id : [])).join(' ');
}

function drawingsIn(layer: Layer): string[] {
  return Object.entries(layer)
    .filter(([key]) => !/^(?:number|symbol|command_\w+)$/.test(key))
    .filter(([, items]) => Object.keys(items ?? {}).length > 0)
    .map(([key]) => (Object.hasOwn(DRAWINGS, key) ? DRAWINGS[key] : 'other shapes'));
}

function cluesIn(layer: Layer, board: Board, genre: Genre, dropped: Set<string>): (Clue | null)[] {
  const clues = new Array<Clue | null>(cellCount(board)).fill(null);
  const circles = genre.spelling.shape === 'circle';
  for (const [index, [, shape]] of Object.entries(layer.symbol)) {
    const cell = board.cellOf(index);
    if (circles && cell !== OFF_BOARD && /^circle_[LM]$/.test(shape)) clues[cell] = ['?'];
    else dropped.add('symbols');
  }
  for (const [index, [value, style, mode]] of Object.entries(layer.number)) {
    const cell = board.cellOf(index);
    const text = String(value).trim();
    if (cell === OFF_BOARD) {
      if (text) dropped.add('text outside the cells');
    } else if (text) {
      if (circles && mode === LIST_MODE && text.length > 1) {
        refuse(`the link has lists of numbers, which ${genre.wording.name.en} does not use`);
      }
      clues[cell] = clueAt(genre, board, cell, text);
    } else if (circles && CIRCLED_STYLES.includes(style)) clues[cell] = ['?'];
  }
  return clues;
}

function markAt({ surface, symbol }: Layer, index: number): Mark {
  if (SHADES.includes(surface[index])) return SHADED;
  return surface[index] === GREEN || symbol[index]?.[1] === DOT ? WHITE : OPEN;
}
