import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ShadewrightError } from '../../src/board/errors.js';
import type { Clue, Puzzle } from '../../src/board/puzzle.js';
import { readAnswer } from '../../src/formats/answer.js';
import { WRITABLE_FORMATS } from '../../src/formats/format.js';
import { pack, unpack } from '../../src/formats/penpa/packing.js';
import { readPuzzle } from '../../src/formats/read.js';
import { writePuzzle } from '../../src/formats/write.js';
import { GENRES } from '../../src/genres/all.js';
import { isClue, validatePuzzle } from '../../src/genres/validate.js';

const RUNS = { seed: 6, numRuns: Number(process.env.SHADEWRIGHT_RUNS ?? 300) };
const CLUES: Clue[] = [['?'], [0], [1], [2], [8], [16], [300], [3, 1], [1, '?', 2], [1, 1, 1, 1]];
const NAMES = [
  '<script>&"',
  'Zoë, z9 zN 50%',
  '黒と白',
  'https://puzz.link/p?tapa/1/1/g',
  'pzprv3',
  '3 3',
  'a;b',
];

const puzzles = fc
  .tuple(fc.constantFrom(...GENRES), fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }))
  .chain(([genre, width, height]) =>
    fc.record<Puzzle>(
      {
        genre: fc.constant(genre.id),
        width: fc.constant(width),
        height: fc.constant(height),
        clues: fc.array(
          fc.option(fc.constantFrom(...CLUES.filter((clue) => isClue(genre, clue))), { freq: 2 }),
          {
            minLength: width * height,
            maxLength: width * height,
          },
        ),
        title: fc.constantFrom(...NAMES),
        author: fc.constantFrom(...NAMES),
        readings: fc.constant(genre.readings.map(({ id }) => id)),
      },
      { requiredKeys: ['genre', 'width', 'height', 'clues'] },
    ),
  )
  .map(({ readings, ...rest }): Puzzle => (readings?.length ? { ...rest, readings } : rest));

const edits = fc.array(
  fc.tuple(
    fc.nat(),
    fc.nat(4),
    fc.oneof(
      fc.string({ maxLength: 3 }),
      fc.constantFrom('\n', 'null', '-1', '999', '1.5', '%', '"', ',', '[]', '\t'),
    ),
  ),
  { minLength: 1, maxLength: 4 },
);

function mangled(text: string, changes: [number, number, string][]) {
  return changes.reduce((now, [place, cut, added]) => {
    const at = place % (now.length + 1);
    return now.slice(0, at) + added + now.slice(at + cut);
  }, text);
}

function expectResultOrNamedError(read: () => unknown) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof ShadewrightError)) throw error;
    expect(error.message).toMatch(/^[^\n]{10,300}$/);
  }
}

test.each(WRITABLE_FORMATS)('any puzzle survives %s', (format) => {
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      const { genre, width, height, clues } = puzzle;
      const kept = format === 'puzzlink' ? { genre, width, height, clues } : puzzle;
      expect(readPuzzle(writePuzzle(puzzle, format))).toEqual({
        puzzle: kept,
        warnings: [],
        format,
      });
    }),
    RUNS,
  );
});

const WRITERS: Record<string, (puzzle: Puzzle, mangle: (text: string) => string) => string> = {
  ...Object.fromEntries(
    WRITABLE_FORMATS.map((format) => [
      format,
      (puzzle, mangle) => mangle(writePuzzle(puzzle, format)),
    ]),
  ),
  csv: (puzzle, mangle) =>
    mangle(writePuzzle(puzzle, 'text').replace(/ +/g, ';').replaceAll('.', '')),
  'inflated penpa': (puzzle, mangle) =>
    writePuzzle(puzzle, 'penpa').replace(/(?<=&p=).*/, (data) => pack(mangle(unpack(data)))),
};

test.each(Object.keys(WRITERS))('mangled %s gives a puzzle or a named error', (format) => {
  fc.assert(
    fc.property(puzzles, edits, (puzzle, changes) => {
      const text = WRITERS[format](puzzle, (clean) => mangled(clean, changes));
      expectResultOrNamedError(() => validatePuzzle(readPuzzle(text).puzzle));
      expectResultOrNamedError(() =>
        expect(readAnswer(text, puzzle)).toHaveLength(puzzle.clues.length),
      );
    }),
    RUNS,
  );
});
