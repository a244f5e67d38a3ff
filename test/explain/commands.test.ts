import { expect, test } from 'vitest';
import { shadewright } from '../support/cli.js';

const UNIQUE = 'kurotto/3/1/1h';
const SEVERAL = 'kurotto/4/1/1i';

test('explain prints numbered steps, and in JSON whether they finish', () => {
  expect(shadewright(['explain', UNIQUE]).stdout).toMatch(
    /^Kurotto 3×1\n1 _ _\n1\. Sole exit: The 1 at r1c1 .* r1c3 is white\.$/m,
  );
  const { status, json } = shadewright(['explain', UNIQUE, SEVERAL, '--json', '--lang', 'ja']);
  expect(json.map(({ finished }) => finished)).toEqual([true, false]);
  expect(json[0].steps[0]).toMatchObject({
    technique: 'sole-exit',
    text: expect.stringContaining('r1c2は黒です'),
    cells: [
      { row: 1, col: 2, shaded: true },
      { row: 1, col: 3, shaded: false },
    ],
    length: 0,
  });
  expect(status).toBe(1);
});

test("a what-if's chain is set out a step a line", () => {
  const { stdout } = shadewright(['hint', 'kurotto/4/3/g2i5l', '-'], {
    input: '????\n??#?\n????\n',
  });
  expect(stdout).toMatch(
    /What-if:\n {2}Suppose r2c1 is white\.\n( {2}.+\n){2}So r2c1 is shaded\.\n$/,
  );
});

test('hint reports mistakes, explains a cell, and says when a rung is stuck', () => {
  const wrong = shadewright(['hint', UNIQUE, '-', '--json'], { input: '.?#\n' });
  expect([wrong.status, wrong.json[0].mistakes]).toEqual([1, [{ row: 1, col: 3 }]]);
  const chosen = shadewright(['hint', UNIQUE, '--cell', '1,3', '--json']);
  expect([chosen.status, chosen.json[0].step.technique, chosen.json[0].steps.length]).toEqual([
    0,
    'sole-exit',
    1,
  ]);
  const stuck = shadewright(['hint', UNIQUE, '--rung', 'sum']);
  expect([stuck.status, stuck.stdout]).toEqual([1, expect.stringContaining('prove nothing more')]);
  expect(shadewright(['hint', UNIQUE, '--cell', 'middle']).status).toBe(2);
});

test('grade gives a line a puzzle, and none to one that is not unique', () => {
  expect(shadewright(['grade', UNIQUE, SEVERAL])).toMatchObject({
    status: 1,
    stdout:
      'Kurotto 3×1: easy, score 1.29, rung frontier.\n' +
      'Kurotto 4×1: no grade, because it has more than one answer.\n',
  });
});
