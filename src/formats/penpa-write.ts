import { cellsMarked, SHADED } from '../board/marks.js';
import { placedClues, type Puzzle } from '../board/puzzle.js';
import { genreById } from '../genres/index.js';
import type { WriteOptions } from './format.js';
import { flattened } from './notes.js';
import { escapedField, HIDDEN, LIST_MODE, WHITE_CIRCLE_STYLE } from './penpa-layout.js';
import { abbreviated, pack } from './penpa-packing.js';

const CELL_PIXELS = 38;
const OBJECT_KEYS =
  'surface number numberS symbol line lineE freeline freelineE deletelineE wall cage';
const ARRAY_KEYS = 'thermo nobulbthermo arrows direction squareframe polygon killercages';
const HISTORY_KEYS = 'command_redo command_undo command_replay';

/** A solve link. Given the solution, Penpa+ tells the solver when they have found it. */
export function writePenpa(puzzle: Puzzle, { solution }: WriteOptions): string {
  const { shape } = genreById(puzzle.genre).spelling;
  const indexOf = (cell: number): number =>
    (Math.floor(cell / puzzle.width) + HIDDEN) * (puzzle.width + 2 * HIDDEN) +
    (cell % puzzle.width) +
    HIDDEN;
  const numbers = placedClues(puzzle).map(({ cell, clue }) => [
    indexOf(cell),
    shape === 'list'
      ? [clue.join(''), 1, LIST_MODE]
      : [clue.join('').replace('?', ' '), WHITE_CIRCLE_STYLE, '1'],
  ]);
  const steps = puzzle.clues.map((_, cell) => indexOf(cell) - (cell > 0 ? indexOf(cell - 1) : 0));
  const json = JSON.stringify;
  const lines = [
    header(puzzle),
    '[0,0,0,0]',
    '["1","2","1"]~"combi"~["blpo",""]',
    json({ ...emptyLayer(), number: Object.fromEntries(numbers) }),
    '',
    json(steps),
    '["Surface","Composite"]',
    '{"sol_surface":true}',
    // Timer, contest mode, version, tools, theme, custom colours and two colour layers: all unused.
    ...['"x"', '"x"', '[3,2,3]', '', '"x"', '0', json(emptyLayer()), '"x"'],
    '{}',
    json([puzzle.genre]),
  ];
  const link = `https://swaroopg92.github.io/penpa-edit/#m=solve&p=${pack(abbreviated(lines.join('\n')))}`;
  if (!solution) return link;
  // Penpa+ compares this as text, with the cells sorted as strings.
  const shaded = cellsMarked(solution, SHADED).map((cell) => String(indexOf(cell)));
  return `${link}&a=${pack(json([shaded.sort(), [], [], [], [], []]))}`;
}

function header({ genre, width, height, title = '', author = '', readings = [] }: Puzzle): string {
  const { wording, readings: offered } = genreById(genre);
  const rules = [
    ...wording.rules.map(({ en }) => en),
    ...offered
      .filter(({ id }) => readings.includes(id))
      .map(({ description }) => `${description.en}.`),
  ];
  const field = (text: string): string => escapedField(flattened(text));
  const stride = width + 2 * HIDDEN;
  // The middle of the board is a cell, a corner or an edge, and each kind has its own run of indexes.
  const kind = [1, 3, 2, 0][(width % 2) * 2 + (height % 2)];
  const middle = (((height - 1) >> 1) + HIDDEN) * stride + ((width - 1) >> 1) + HIDDEN;
  const centre = kind * stride * (height + 2 * HIDDEN) + middle;
  const canvas = [width, height].map((cells) => (cells + 1) * CELL_PIXELS);
  return [
    ...['square', width, height, CELL_PIXELS, 0, 1, 1, ...canvas, centre, centre, 0, 0, 0, 0],
    ...[`Title: ${field(title)}`, `Author: ${field(author)}`, '', rules.map(field).join('%2D')],
    ...['OFF', false],
  ].join(',');
}

function emptyLayer(): object {
  const filled = (keys: string, value: object): [string, object][] =>
    keys.split(' ').map((key) => [key, value]);
  return Object.fromEntries([
    ...filled(HISTORY_KEYS, { __a: [] }),
    ...filled(OBJECT_KEYS, {}),
    ...filled(ARRAY_KEYS, []),
  ]);
}
