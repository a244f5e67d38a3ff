import * as v from 'valibot';
import { expect, test } from 'vitest';
import { toGrid } from '../../src/board/marks.js';
import { gameIn, saveOf, saveSchema } from '../../src/play/save.js';
import fixture from '../fixtures/save-v1.json';

test('a version 1 save loads, and is written back the same', () => {
  const save = v.parse(saveSchema, fixture);
  const game = gameIn(save);
  expect(game.puzzle).toMatchObject({
    genre: 'tapa',
    title: 'A ring',
    readings: ['nonzero-question'],
  });
  expect(toGrid(game.puzzle, game.marks)).toEqual(['##.', '#.?', '???']);
  expect(game.trials).toEqual([3]);
  const { difficulty, daily, elapsed, hints, solved, updated } = save;
  expect(saveOf(game, { difficulty, daily, elapsed, hints, solved, updated })).toEqual(fixture);
});

test.each([
  { version: 2 },
  { address: '?sudoku/3/3/j' },
  { done: 9 },
  { done: 1, moves: [[[9, 1]]] },
  { done: 1, moves: [[[4, 1]]] },
  { done: 1, moves: [[[0, 3]]] },
  { done: 1, moves: ['jump'] },
  { moves: null },
  { elapsed: NaN },
  { updated: 9e15 },
])('a save with %j is refused', (damage) => {
  expect(v.is(saveSchema, { ...fixture, ...damage })).toBe(false);
});
