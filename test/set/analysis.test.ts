import { describe, expect, it } from 'vitest';
import type { Marks } from '../../src/board/marks.js';
import { placedClues, withClue, withReading, type Puzzle } from '../../src/board/puzzle.js';
import { Random } from '../../src/board/random.js';
import { GENRES } from '../../src/genres/all.js';
import { genreById } from '../../src/genres/index.js';
import { emptyPuzzle } from '../../src/genres/puzzles.js';
import { countByBruteForce } from '../../src/solve/brute.js';
import { conflictOf } from '../../src/set/conflict.js';
import { disputesOf } from '../../src/set/disputes.js';
import { withEdits } from '../../src/set/edits.js';
import { findingsOf, isCutShort, type Findings } from '../../src/set/findings.js';
import { redundancyOf } from '../../src/set/redundancy.js';
import { remediesOf } from '../../src/set/remedies.js';
import { draftVerdict, USUAL_WORK } from '../../src/set/verdict.js';
import { randomPuzzle } from '../support/random-puzzles.js';
import { sketch } from '../support/sketch.js';

/** Up to two answers, found without the engine. */
function answersOf(puzzle: Puzzle) {
  const answers: Marks[] = [];
  const onAnswer = (answer: Marks) => answers.push(answer.slice());
  countByBruteForce(puzzle, { limit: 2, onAnswer });
  return answers;
}

function examples(genre: string, status: string, count: number) {
  const random = new Random('set', genre, status);
  const found: Puzzle[] = [];
  while (found.length < count) {
    const puzzle = randomPuzzle(genre, random, 20);
    if (draftVerdict(puzzle).status === status) found.push(puzzle);
  }
  return found;
}

const only = (puzzle: Puzzle, cells: readonly number[]) => ({
  ...puzzle,
  clues: puzzle.clues.map((clue, cell) => (cells.includes(cell) ? clue : null)),
});

describe.each(GENRES)('$id, against brute force', ({ id, setting }) => {
  it('finds a conflict that no change to other clues mends', () => {
    const random = new Random(id);
    for (const puzzle of examples(id, 'none', 40)) {
      const { clues, empties, minimal } = conflictOf(puzzle, USUAL_WORK);
      expect(minimal).toBe(true);
      const free = [...puzzle.clues.keys()].filter(
        (cell) => ![...clues, ...empties].includes(cell),
      );
      const scrambled = free.map((cell) => ({ cell, clue: random.pick([null, ...setting.stock]) }));
      expect(answersOf(only(puzzle, clues))).toEqual([]);
      for (const change of scrambled) expect(answersOf(withEdits(puzzle, [change]))).toEqual([]);
      const lenient = withReading(puzzle, 'blank-capes');
      for (const cell of clues) {
        expect(answersOf(withClue(only(lenient, clues), cell, null))).not.toEqual([]);
      }
    }
  });

  it('calls a clue spare exactly when the answer stays the only one', () => {
    let spares = 0;
    for (const puzzle of examples(id, 'unique', 30)) {
      const [answer] = answersOf(puzzle);
      const expected = placedClues(puzzle).flatMap(({ cell, clue }) =>
        setting
          .weaker(clue)
          .filter((weaker) => answersOf(withClue(puzzle, cell, weaker)).length === 1)
          .slice(0, 1)
          .map((weaker) => ({ cell, clue: weaker })),
      );
      expect(redundancyOf(puzzle, answer, USUAL_WORK)).toEqual({ spare: expected, undecided: 0 });
      for (const change of expected)
        expect(answersOf(withEdits(puzzle, [change]))).toEqual([answer]);
      spares += expected.length;
    }
    expect(spares).toBeGreaterThan(0);
  });

  it('offers only remedies that leave one answer', () => {
    let helped = 0;
    for (const puzzle of examples(id, 'multiple', 20)) {
      const remedies = [...remediesOf(puzzle, USUAL_WORK)].at(-1) ?? [];
      for (const { changes, answer } of remedies) {
        expect(answersOf(withEdits(puzzle, changes))).toEqual([answer]);
      }
      if (remedies.length > 0) helped++;
    }
    expect(helped).toBeGreaterThan(10);
  });

  it('grades a unique puzzle, with a heat on every cell that a step decides', () => {
    for (const puzzle of examples(id, 'unique', 5)) {
      const verdict = draftVerdict(puzzle);
      const findings: Findings = Object.assign({}, ...findingsOf(puzzle, verdict, USUAL_WORK));
      expect(isCutShort(verdict, findings)).toBe(false);
      expect(Array.from(findings.route!.heat, (level) => level === 0)).toEqual(
        puzzle.clues.map(Boolean),
      );
    }
  });

  it('can finish an empty board', () => {
    const puzzle = emptyPuzzle(id, { width: 6, height: 5 });
    const [[{ changes }]] = remediesOf(puzzle, USUAL_WORK);
    expect(draftVerdict(withEdits(puzzle, changes)).status).toBe('unique');
  });
});

describe('conflicts', () => {
  it('leaves out the clues that play no part', () => {
    const { puzzle } = sketch('kurotto', '0 _ 1 ? _ _ / _ _ ? _ _ 2');
    expect(conflictOf(puzzle, USUAL_WORK)).toEqual({
      clues: [0, 2, 3, 8],
      empties: [],
      minimal: true,
    });
  });

  it('blames a missing circle', () => {
    const { puzzle } = sketch('nurimisaki', '3 _ _ _');
    expect(conflictOf(puzzle, USUAL_WORK)).toEqual({ clues: [0], empties: [2], minimal: true });
  });
});

describe('out of budget', () => {
  it('claims nothing', () => {
    const { puzzle } = sketch('kurotto', '3 _ _ _ / _ _ _ _ / _ _ 5 _ / _ _ _ _');
    expect(draftVerdict(puzzle, 0).status).toBe('unknown');
    expect([...remediesOf(puzzle, 0)]).toEqual([]);
    const unique = sketch('kurotto', '1 # 1');
    expect(redundancyOf(unique.puzzle, unique.marks, 0)).toEqual({ spare: [], undecided: 2 });
    const dead = sketch('kurotto', '0 _ 1 ? 0').puzzle;
    expect(conflictOf(dead, 0)).toEqual({ clues: [0, 2, 3, 4], empties: [], minimal: false });
  });
});

describe('disputed rules', () => {
  it.each([
    ['kurotto', '0 _ / _ _', 'multiple', [{ kind: 'nothing-shaded', otherwise: 'unique' }]],
    ['tapa', '0 _ / _ _', 'unique', [{ kind: 'nothing-shaded', otherwise: 'none' }]],
    ['kurotto', '0 _ _ / _ _ _', 'multiple', []],
    ['tapa', '? _ _ 1', 'multiple', [{ kind: 'reading', otherwise: 'unique' }]],
    ['tapa', '? _ 1', 'unique', []],
    ['nurimisaki', '? 1 / _ _', 'none', [{ kind: 'clue', cell: 1 }]],
    ['nurimisaki', '0 ? / _ _', 'none', [{ kind: 'clue', cell: 0 }]],
  ] as const)('%s %s', (genre, text, status, disputes) => {
    const { puzzle } = sketch(genre, text);
    expect(draftVerdict(puzzle).status).toBe(status);
    expect(disputesOf(puzzle, status, USUAL_WORK)).toMatchObject(disputes);
  });
});
