import type { Language, Phrase } from '../board/language.js';
import { SHADED, WHITE, withMoves, type Colour, type Marks, type Move } from '../board/marks.js';
import { genreById } from '../genres/index.js';
import { startingMarks } from '../genres/puzzles.js';
import type { Puzzle } from '../board/puzzle.js';
import { say as telling } from '../explain/messages.js';
import type { Step } from '../explain/types.js';
import { boardPicture, boardShapes, CELL, cellBox, marginBox } from './board.js';
import type { Flow } from './flow.js';
import { say } from './messages.js';
import { placed, type Box, type Picture, type Shape } from './shapes.js';
import * as signs from './step-signs.js';
import { paragraph, type TextStyle } from './text.js';

/** A step with its number in the explanation, and the board before it. */
export interface PlacedStep {
  readonly number: number;
  readonly step: Step;
  readonly before: Marks;
}

/** The step at `place`, from 0, of an explanation that starts from the clues. */
export function placedStep(puzzle: Puzzle, steps: readonly Step[], place: number): PlacedStep {
  const moves = steps.slice(0, place).flatMap(({ cells }) => cells);
  return { number: place + 1, step: steps[place], before: withMoves(startingMarks(puzzle), moves) };
}

const LETTERS = 'abcdefghijkmnpqrstuvwxyz';

/** Letters, since a number on a board would look like a clue. */
function letterOf(line: number): string {
  const [round, place] = [Math.floor(line / LETTERS.length), line % LETTERS.length];
  return (round > 0 ? letterOf(round - 1) : '') + LETTERS[place];
}

/** The cells that a step's picture marks, by what it says of them. */
function partsOf({ because, focus, clues, cells, chain = [], cases = [] }: Step): {
  grounds: number[];
  supposed: { cell: number; colour: Colour; letter: string }[];
  tried: number[];
  clashes: readonly number[];
} {
  const decided = new Set(cells.map(({ cell }) => cell));
  const last = chain.at(-1);
  const tried = cases.flatMap(([first]) => first.cells.map(({ cell }) => cell));
  const read = clues.flatMap(({ type, index }) => (type === 'cell' ? [index] : []));
  return {
    grounds: [...new Set([...because, ...focus, ...read])].filter((cell) => !decided.has(cell)),
    supposed: chain.flatMap((line, index) =>
      line.cells.map((move) => ({ ...move, letter: letterOf(index) })),
    ),
    tried: [...new Set(tried)].filter((cell) => !decided.has(cell)),
    clashes: last?.cells.length === 0 ? last.focus : [],
  };
}

/** Every cell that a step's picture marks. */
export function cellsShown(step: Step): number[] {
  const { grounds, supposed, tried, clashes } = partsOf(step);
  return [
    ...grounds,
    ...tried,
    ...clashes,
    ...[...supposed, ...step.cells].map(({ cell }) => cell),
  ];
}

/** The board before a step, with what it rests on, what it supposes and what it proves. */
export function stepPicture(puzzle: Puzzle, { step, before }: PlacedStep): Picture {
  const { grounds, supposed, tried, clashes } = partsOf(step);
  const { mark } = boardShapes(puzzle);
  const { marksWhite } = genreById(puzzle.genre);
  const box = (cell: number): Box => cellBox(puzzle, cell);
  const decided = new Set(step.cells.map(({ cell }) => cell));
  const hasClue = (cell: number): boolean => Boolean(puzzle.clues[cell]);
  const hidesWash = (cell: number): boolean =>
    mark(cell, before[cell]).some(({ kind }) => kind === 'rect');
  // Where the solver places stones, a conclusion is a stone too.
  const conclusion = ({ cell, colour }: Move): Shape[] => {
    if (marksWhite) return mark(cell, colour);
    if (colour === SHADED) return signs.hatching(box(cell), hasClue(cell));
    return hasClue(cell) ? mark(cell, colour) : signs.heavyDot(box(cell));
  };
  const washes = [
    ...grounds.map(box),
    ...step.clues.flatMap(({ type, index }) =>
      type === 'row' || type === 'column' ? [marginBox(type, index)] : [],
    ),
  ].flatMap(signs.wash);
  const board = boardPicture(puzzle, before, step.cells.flatMap(conclusion));
  const shapes = [
    ...washes,
    ...board.shapes,
    ...grounds.filter(hidesWash).flatMap((cell) => signs.shadedWash(box(cell))),
    ...tried.flatMap((cell) => signs.tried(box(cell))),
    ...step.cells.flatMap(({ cell }) => signs.decided(box(cell))),
    ...supposed.flatMap(({ cell, colour, letter }) =>
      signs.supposed(box(cell), colour, letter, hasClue(cell) || decided.has(cell)),
    ),
    ...clashes.flatMap((cell) => signs.clash(box(cell))),
  ];
  return { ...board, shapes };
}

/**
 * A step's reason as paragraphs. The lines of a what-if carry the letters of their cells, and the
 * cases of a split their numbers.
 */
export function reasonOf(step: Step, language: Language): { text: string; label?: string }[] {
  const { chain, cases, opening, length, facts = [] } = step;
  const ending = facts.reduce<Phrase>((said, { text }) => telling.keep(said, text), step.move);
  const wordsOf = (lines: readonly Step[]): string =>
    telling.argument(
      lines.flatMap((line) => (line.chain ? [telling.inner(line.why), line.move] : [line.text])),
    )[language];
  if (chain) {
    const lines = chain.map((line, index) => ({
      text: wordsOf([line]),
      label: line.cells.length > 0 ? letterOf(index) : '×',
    }));
    return [...lines, { text: ending[language] }];
  }
  // A named technique sums up its cases by itself.
  if (!cases || !opening || length === 0) return [{ text: step.text[language] }];
  const each = cases.map((lines, index) => ({ text: wordsOf(lines), label: `${index + 1}` }));
  return [{ text: opening[language] }, ...each, { text: ending[language] }];
}

export function writeStep(
  flow: Flow,
  { number, step }: PlacedStep,
  style: TextStyle,
  language: Language,
): void {
  flow.keep(4 * style.size);
  flow.text(say.stepHeading(number, step.name)[language], { ...style, bold: true });
  for (const { text, label } of reasonOf(step, language)) flow.text(text, style, label);
}

type Sample = (box: Box) => Shape[];

const KEY: { name: Phrase; part?: keyof ReturnType<typeof partsOf>; samples: Sample[] }[] = [
  {
    name: say.keyDecided,
    samples: [
      (box) => [...signs.hatching(box), ...signs.decided(box)],
      (box) => [...signs.heavyDot(box), ...signs.decided(box)],
    ],
  },
  {
    name: say.keyGrounds,
    part: 'grounds',
    samples: [
      (box) => [{ kind: 'rect', ...box, fill: 'shade' }, ...signs.shadedWash(box)],
      signs.wash,
    ],
  },
  {
    name: say.keySupposed,
    part: 'supposed',
    samples: [
      (box) => signs.supposed(box, SHADED, 'a', false),
      (box) => signs.supposed(box, WHITE, 'b', false),
    ],
  },
  { name: say.keyTried, part: 'tried', samples: [signs.tried] },
  { name: say.keyClash, part: 'clashes', samples: [signs.clash] },
];

export const KEY_NAMES = KEY.map(({ name }) => name);

/** Says what the signs in the pictures of these steps mean, as many to a line as fit. */
export function writeKey(
  flow: Flow,
  steps: readonly Step[],
  style: TextStyle,
  language: Language,
): void {
  const parts = steps.map(partsOf);
  const scale = (0.9 * style.size) / signs.LETTER_SIZE;
  const side = CELL * scale;
  const square = { x: 0, y: 0, width: CELL, height: CELL };
  const outline: Shape = { kind: 'rect', ...square, stroke: 'grid', strokeWidth: 1 };
  let x = 0;
  flow.keep(side);
  for (const { name, part, samples } of KEY) {
    if (part && parts.every((used) => used[part].length === 0)) continue;
    const width = samples.length * (side + 2) + 3 + flow.measure(name[language], style);
    if (x > 0 && x + width > flow.width) {
      x = 0;
      flow.y += side + 4;
      flow.keep(side);
    }
    samples.forEach((sample, index) => {
      const picture = { ...square, shapes: [outline, ...sample(square)] };
      flow.add(placed(picture, x + 1 + index * (side + 2), flow.y, scale));
    });
    const left = x + samples.length * (side + 2) + 3;
    flow.add(paragraph([name[language]], left, flow.y + side / 2 - 0.65 * style.size, style));
    x += width + 1.4 * style.size;
  }
  flow.y += side;
}
