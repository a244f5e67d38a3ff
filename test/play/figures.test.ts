import { describe, expect, test } from 'vitest';
import { isBroken } from '../../src/board/checker.js';
import { GENRES } from '../../src/genres/all.js';
import { sketch } from '../../src/genres/sketch.js';
import { verdictOf } from '../../src/solve/verdict.js';

describe.each(GENRES)('the pictures of $id', ({ id, figures, wording, checker }) => {
  test('show a puzzle with its only answer', () => {
    const { puzzle, marks } = sketch(id, figures.solved);
    expect(verdictOf(puzzle)).toEqual({ status: 'unique', answer: marks });
  });

  test('open each rule with a board that keeps it', () => {
    const broken = figures.rules.map(([first]) => {
      const { puzzle, marks } = sketch(id, first);
      return isBroken(checker, puzzle, marks);
    });
    expect(broken).toEqual(wording.rules.map(() => false));
  });
});
